import { fold } from '../text';

const FILLERS = new Set(['de', 'del', 'la', 'el', 'los', 'las', 'un', 'una', 'y']);

/** Written with an ordinal sign, which has to be read before symbols become spaces. */
const ORDINALS = new Map(Object.entries({ p: 'paseo', c: 'camino', m: 'maria', n: 'numero', g: 'garcia' }));

const ABBREVIATIONS = new Map(
  Object.entries({
    av: 'avenida',
    avda: 'avenida',
    pza: 'plaza',
    ctra: 'carretera',
    urb: 'urbanizacion',
    gta: 'glorieta',
    rda: 'ronda',
    rtda: 'rotonda',
    est: 'estacion',
    pol: 'poligono',
    ind: 'industrial',
    ayto: 'ayuntamiento',
    fdez: 'fernandez',
    fco: 'francisco',
    mtnez: 'martinez',
    sta: 'santa',
    dr: 'doctor',
    pque: 'parque',
    pta: 'puerta',
  }),
);

export const expand = (word: string): string => ABBREVIATIONS.get(word) ?? word;

export const isFiller = (word: string): boolean => FILLERS.has(word);

/** A text's words in lower case, without accents or symbols. */
export function wordsOf(text: string): string[] {
  return fold(text)
    .replace(/\b([a-z])\.?[ºª°]/g, (whole, letter: string) => `${ORDINALS.get(letter) ?? whole} `)
    .replace(/[ºª]/g, ' ')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
}

/** The words that identify a name: no fillers, abbreviations written out, each once. */
export const keywordsOf = (name: string): string[] => [
  ...new Set(
    wordsOf(name)
      .filter((word) => !isFiller(word))
      .map(expand),
  ),
];

/** Whether a word, or its beginning, is one wrong, missing, extra or swapped letter away from what was typed. */
export function beginsWithTypo(word: string, typed: string): boolean {
  let at = 0;
  while (at < typed.length && word[at] === typed[at]) at++;
  const rest = typed.slice(at + 1);
  const isSwap =
    word[at] === typed[at + 1] && word[at + 1] === typed[at] && word.startsWith(typed.slice(at + 2), at + 2);
  return (
    isSwap || word.startsWith(rest, at + 1) || word.startsWith(rest, at) || word.startsWith(typed.slice(at), at + 1)
  );
}
