// Street names as people write them, brought to one spelling.
import { foldLetters } from '../text';

/** Commas part the groups, and spaces the words of each. */
export const groupsOf = (text: string): string[][] => text.split(/,\s*/).map((group) => group.split(/\s+/));

const spellings = (groups: string[][]): Map<string, string> =>
  new Map(groups.flatMap((group) => group.map((word) => [word, group[0]] as const)));

/** Kinds of street. People leave them out, shorten them, or use another language's. The first of each stands for it. */
const KIND_GROUPS = groupsOf(`st street saint str strasse sts streets, rd road,
  avenida av ave avda avd avenue avinguda etorbidea etorb avs, calle c cl cll carrer kalea kale k rua r rue,
  plaza pl pza plz place placa praca pca pc enparantza square sq platz,
  paseo po pso passeig pg passeio pasealekua ibilbidea, camino cmno cami caminho bidea,
  carretera ctra estrada estr errepidea, alameda alda alam al zumarkalea, travesia trav tv travessa travessera zeharkalea,
  ronda rda, glorieta gta, rotonda rtda rotunda, rambla rbla ramblas, pasaje pje passatge ptge, largo lg lgo,
  barrio bo auzoa bairro barri, boulevard blvd bl bulevar, lane ln, dr drive doctor doutor, court ct, crescent cres, close,
  terrace ter terr tce, parkway pkwy pky py, highway hwy hy, expressway expy exp ep, turnpike tpke tpk, gardens gdns, way`);

const OTHER_GROUPS = groupsOf(`west w, east e, north n, south s, mount mt, fort ft, santa sta, santo sto, general gral,
  fernandez fdez, francisco fco, martinez mtnez, parque pque, puerta pta, hospital hosp, don d dom, senora sra senhora,
  nuestra ntra, nossa nsa, engenheiro eng engo, presidente pdte, doctora dra doutora, hauptbahnhof hbf,
  1 first, 2 second, 3 third, 4 fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth, 9 ninth, 10 tenth, 11 eleventh, 12 twelfth,
  13 thirteenth, 14 fourteenth, 15 fifteenth, 16 sixteenth, 17 seventeenth, 18 eighteenth, 19 nineteenth`);

export const STREET_SYNONYMS = [...KIND_GROUPS, ...OTHER_GROUPS];
const KINDS = spellings(KIND_GROUPS);
const OTHERS = spellings(OTHER_GROUPS);

const FILLERS = new Set('de del dels la las el els los les l y i do da dos das the of'.split(' '));

const TENS = ['twen', 'thir', 'for', 'fif', 'six', 'seven', 'eigh', 'nine'];
const ENGLISH_ORDINAL = new RegExp(
  `\\b(${TENS.join('|')})(?:tieth|ty[ -]?(first|second|third|(?:four|fif|six|seven|eigh|nin)th))\\b`,
  'g',
);
const inDigits = (_: string, tens: string, unit = ''): string => `${TENS.indexOf(tens) + 2}${OTHERS.get(unit) ?? 0}th`;

export const isStreetKind = (word: string): boolean => KINDS.has(word);

/** A text's words in lower case, without accents or symbols. A house number such as 37-12 stays whole. */
export const plainWordsOf = (text: string): string[] =>
  foldLetters(text)
    .replace(/(?<=\p{L})\.?[º°]/gu, 'o ')
    .replace(/(?<=\p{L})['’`´]s\b/gu, 's')
    // Catalan: "d'Aragó" is "de Aragó", and "Paral·lel" is one word.
    .replace(/\bd['’´](?=\p{L})/gu, 'de ')
    .replace(/l[·.•]l/gu, 'll')
    // German: "Goethestraße", "Goethestr." and "Goethe-Straße" are one street.
    .replace(/(?<=[a-z]{3})(?=(?:strasse|str|platz)\b)/g, ' ')
    .replace(ENGLISH_ORDINAL, inDigits)
    .match(/\d+-\d+|[^\P{L}ºª]+|\d+(?:(?:st|nd|rd|th|[a-z])(?![a-z]))?/gu) ?? [];

export const isFillerWord = (word: string): boolean => FILLERS.has(word);

export const spellingOf = (word: string): string =>
  KINDS.get(word) ?? OTHERS.get(word) ?? word.replace(/^(\d+)(st|nd|rd|th)$/, '$1');

/** "W. 34th St" and "West 34 Street" have the same ones. */
export function streetWordsOf(name: string): string[] {
  const words = plainWordsOf(name);
  return (words.every(isFillerWord) ? words : words.filter((word) => !isFillerWord(word))).map(spellingOf);
}
