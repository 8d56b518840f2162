import { isFillerWord, isStreetKind, plainWordsOf } from '../streets/words';
import { foldLetters } from '../text';
import { TYPES } from './synonyms';

/** What a word does in a name. Only names and numbers tell one thing from another. */
export type Role = 'name' | 'number' | 'streetKind' | 'type' | 'filler';

const MORE_FILLERS = new Set('un una en and at to near amb con'.split(' '));
const NUMBER_SIGNS = new Set('no n num numero number nr portal zk'.split(' '));
const TYPE_WORDS = new Set(TYPES.flat());

/** Written with an ordinal sign, which has to be read before symbols are dropped. */
const ORDINALS: Record<string, string> = { p: 'paseo', c: 'camino', m: 'maria', n: 'numero', g: 'garcia' };

/** As in "nº 36". */
export const isNumberSign = (word: string): boolean => NUMBER_SIGNS.has(word);

export function roleOf(word: string): Role {
  if (/^\d/.test(word)) return 'number';
  if (isFillerWord(word) || MORE_FILLERS.has(word)) return 'filler';
  if (isStreetKind(word)) return 'streetKind';
  return TYPE_WORDS.has(word) ? 'type' : 'name';
}

export const isTelling = (role: Role): boolean => role === 'name' || role === 'number';

/** A text's words in lower case, without accents or symbols. An ordinal keeps its ending, so it is never a code. */
export const wordsOf = (text: string): string[] =>
  plainWordsOf(
    text
      .replace(/(?<!\p{L})([pcmng])\.?[ºª°]/giu, (_, letter: string) => `${ORDINALS[letter.toLowerCase()]} `)
      .replace(/(?<=\d)(?:-(?=\d)|\.?(?:er|[rdt][oa]|garren)\b)/g, ' '),
  );

/** "086" and "86th" are 86. */
export const withPlainNumber = (word: string): string => word.replace(/^0*(\d+)(?:st|nd|rd|th)?$/, '$1');

/** A code as it is compared: "A-3247" is "a3247", and "01" is "1". */
export const codeOf = (text: string): string =>
  (/^\d+$/.test(text) ? text : foldLetters(text).replace(/[^\p{L}\p{N}]/gu, '')).replace(/^0+(?=.)/, '');

/** Of a script that puts no spaces between words, so that any part of it may be what is typed. */
export const isUnspaced = (word: string): boolean => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}]/u.test(word);

const SOUNDS: Record<string, string> = {
  tx: 'x',
  ch: 'x',
  tz: 's',
  ts: 's',
  z: 's',
  qu: 'k',
  c: 'k',
  v: 'b',
  ey: 'i',
  y: 'i',
  ny: 'n',
  ph: 'f',
  h: '',
};

/** The same for spellings that sound alike: Getxo and Guecho, Rekalde and Recalde, München and Muenchen. */
export const soundOf = (word: string): string =>
  word
    .replace(/c(?=[eiy])/g, 's')
    .replace(/gu(?=[ei])/g, 'g')
    .replace(/t[xzs]|ch|qu|ey\b|ny|ph|[zcvyh]/g, (letters) => SOUNDS[letters])
    .replace(/([aou])e|([a-z])\2/g, '$1$2');

/** Whether a word, or its beginning, is one wrong, missing, extra or swapped letter away from what was typed. */
export function beginsWithTypo(word: string, typed: string): boolean {
  // One mistake leaves one of the first two letters among the first two.
  if (word[0] !== typed[0] && word[1] !== typed[1] && word[0] !== typed[1] && word[1] !== typed[0]) return false;
  let at = 0;
  while (at < typed.length && word[at] === typed[at]) at++;
  const rest = typed.slice(at + 1);
  const isSwap =
    word[at] === typed[at + 1] && word[at + 1] === typed[at] && word.startsWith(typed.slice(at + 2), at + 2);
  return (
    isSwap || word.startsWith(rest, at + 1) || word.startsWith(rest, at) || word.startsWith(typed.slice(at), at + 1)
  );
}
