import { sumBy } from '../collections';
import { fold } from '../text';
import { withoutLeadingZeros } from '../timetable/codes';
import { beginsWithTypo, expand, isFiller, keywordsOf, wordsOf } from './words';

export interface Name {
  keywords: string[];
  words: string[];
  /** One language's half of the name that riders see, and as good as the whole. */
  isHalf?: boolean;
}

/** Something to be found by any of its names or codes. The first of each is the one that riders see. */
export interface Entry<T> {
  item: T;
  names: Name[];
  /** Written by `codeOf`. */
  codes: string[];
}

export interface Match<T> {
  item: T;
  cost: number;
}

const SHORTEST_TYPO = 4;
/** Lower comes first. A word's cost is paid once for each typed word. */
export const COST = {
  code: -100,
  word: 0,
  otherWords: 0.1,
  otherName: 0.5,
  notFirstWord: 1,
  beginning: 2,
  typo: 4,
  codeBeginning: 10,
};

export const nameOf = (text: string): Name => ({ keywords: keywordsOf(text), words: wordsOf(text) });

export const codeOf = (text: string): string => withoutLeadingZeros(fold(text.trim()));

/** The entries that have every typed word, best first. Equals keep their order. */
export function rank<T>(entries: readonly Entry<T>[], query: string, allowsTypos: boolean): Match<T>[] {
  const all = wordsOf(query);
  // "del" alone may be the start of "Delicias".
  const typed = all.every(isFiller) ? all : all.filter((word) => !isFiller(word));
  if (typed.length === 0) return [];
  const code = codeOf(query);
  const mayBeginCode = /^[a-z]?\d+$/.test(code);

  const nameCost = (name: Name, codes: string[]): number => {
    const words = sumBy(typed, (word) => (codes.includes(word) ? COST.word : wordCost(name, word, allowsTypos)));
    const leads = name.keywords.at(0)?.startsWith(expand(typed[0])) ?? false;
    return words + (leads ? 0 : COST.notFirstWord) + name.keywords.length * COST.otherWords;
  };
  const costOf = ({ names, codes }: Entry<T>): number => {
    if (codes.includes(code)) return COST.code;
    const cost = Math.min(
      ...names.map((name, index) => nameCost(name, codes) + (index > 0 && !name.isHalf ? COST.otherName : 0)),
    );
    return cost === Infinity && mayBeginCode && codes.at(0)?.startsWith(code) ? COST.codeBeginning : cost;
  };
  return entries
    .map((entry) => ({ item: entry.item, cost: costOf(entry) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
}

function wordCost({ keywords, words }: Name, typed: string, allowsTypos: boolean): number {
  if (keywords.includes(expand(typed))) return COST.word;
  const begins = (word: string): boolean => word.startsWith(typed);
  if (keywords.some(begins) || words.some(begins)) return COST.beginning;
  const mayBeTypo = allowsTypos && typed.length >= SHORTEST_TYPO && !/\d/.test(typed);
  return mayBeTypo && keywords.some((word) => beginsWithTypo(word, typed)) ? COST.typo : Infinity;
}
