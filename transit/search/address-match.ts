// How well something that was typed fits the name of a street or a place.
import { minBy, sumBy } from '../collections';
import type { Entry } from '../streets/gazetteer';
import { isFillerWord, isStreetKind, plainWordsOf, spellingOf } from '../streets/words';
import { beginsWithTypo, isNumberSign, isUnspaced } from './words';

export interface Word {
  plain: string;
  spelling: string;
}

export interface Typed extends Word {
  /** No name has a word that begins so. */
  mayBeTypo: boolean;
}

export interface Fit {
  cost: number;
  /** In lower case. */
  houseNumber?: string;
}

/** Lower comes first. Each is paid once a word. */
const COST = {
  kindLeftOut: 0.1,
  locality: 0.2,
  otherName: 0.3,
  kindAdded: 0.5,
  wordLeftOut: 0.7,
  beginning: 1,
  inside: 1.3,
  otherKind: 2,
  typo: 2.5,
  unknown: 3,
};
const SHORTEST_TYPO = 4;
/** British, Portuguese, and the five digits of Spain and the United States, which at the start would be a house. */
const POSTCODE =
  /\b(?![nsew]\d+(st|nd|rd|th)\b)[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b|\b\d{4}-\d{3}\b|(?<=\S[\s,]+)\d{5}(-\d{4})?\b/gi;

/** A "#" marks a flat after a house number, and otherwise the house. */
const FLAT = /\b(flat|apt|apartment|unit|suite|floor|piso|planta)\b\.?\s*#?\d+[a-z]?\b|(?<=\d.*)#\s?\w+/gi;
/** As in "36-3º", which is not a range of houses. */
const DASH_BEFORE_FLOOR = /-(?=\d+\.?[ºª°])/g;

const isHouseNumber = ({ plain }: Word): boolean => /^\d+([a-z]|-\d+)?$/.test(plain);
export const isKind = ({ plain }: Word): boolean => isStreetKind(plain);

export function wordsIn(text: string): Word[] {
  const all = plainWordsOf(text);
  return (all.every(isFillerWord) ? all : all.filter((word) => !isFillerWord(word))).map((plain) => ({
    plain,
    spelling: spellingOf(plain),
  }));
}

export const typedWordsIn = (query: string, isKnown: (word: Word) => boolean): Typed[] =>
  wordsIn(query.replace(POSTCODE, ' ').replace(FLAT, ' ').replace(DASH_BEFORE_FLOOR, ' ')).map((word) => ({
    ...word,
    mayBeTypo: word.plain.length >= SHORTEST_TYPO && !/\d/.test(word.plain) && !isKnown(word),
  }));

function costOfWord(typed: Typed, { plain, spelling }: Word, isLast: boolean): number {
  if (typed.spelling === spelling) return 0;
  // Only what is still being typed may be a shortened kind that is really something else. A letter may be an initial.
  const mayBegin = !/\d/.test(typed.plain) && (isLast || !isKind(typed));
  if (mayBegin && plain.startsWith(typed.plain)) return COST.beginning;
  if (isUnspaced(typed.plain) && plain.includes(typed.plain)) return COST.inside;
  return typed.mayBeTypo && beginsWithTypo(plain, typed.plain) ? COST.typo : Infinity;
}

/** With the word at index `house`, if any, taken for the house number. */
function costOfName(typed: readonly Typed[], name: readonly Word[], locality: readonly Word[], house: number): number {
  const left = new Set(name);
  const used: number[] = [];
  const spare: number[] = [];
  let cost = 0;
  typed.forEach((word, at) => {
    if (at === house || (at === house - 1 && isNumberSign(word.plain))) return;
    const costOf = (own: Word): number => costOfWord(word, own, at === typed.length - 1);
    const match = minBy(left, costOf);
    if (match) {
      cost += costOf(match);
      left.delete(match);
      used.push(at);
    } else if (minBy(locality, costOf)) cost += COST.locality;
    else spare.push(at);
  });
  const missing = [...left].filter((word) => !isKind(word));
  if (missing.length === name.filter((word) => !isKind(word)).length && left.size > 0) return Infinity;

  const lastUsed = Math.max(...used);
  const unknown = spare.filter((at) => !isKind(typed[at]));
  // A town, a floor or a country may follow a whole name, or a number. Anywhere else, it is another street's word.
  const isClosed = cost < COST.typo && (missing.length === 0 || house > lastUsed);
  if (unknown.some((at) => !isClosed || at < Math.max(lastUsed, house))) return Infinity;
  const hasOtherKind = missing.length < left.size;
  return (
    cost +
    sumBy(left, (word) => (isKind(word) ? COST.kindLeftOut : COST.wordLeftOut)) +
    (spare.length - unknown.length) * (hasOtherKind ? COST.otherKind : COST.kindAdded) +
    (unknown.length > 0 ? COST.unknown + (unknown.length - 1) * COST.locality : 0)
  );
}

/** The best reading of what was typed as this entry, with a house number or without. */
export function fitOf(typed: readonly Typed[], entry: Entry, wordsOf: (text: string) => Word[]): Fit | undefined {
  const locality = [...wordsOf(entry.district), ...wordsOf(entry.town)];
  const houses = entry.kind === 'street' ? [...typed.keys()].filter((at) => isHouseNumber(typed[at])) : [];
  const fits = [entry.name, ...entry.otherNames].flatMap((name, index) =>
    [-1, ...houses].flatMap((house): Fit[] => {
      const costOf = (words: readonly Typed[]): number =>
        costOfName(words, wordsOf(name), locality, house) + (index > 0 ? COST.otherName : 0);
      if (house < 0) return [{ cost: costOf(typed) }];
      const number = typed[house].plain.replace(/^0+(?=\d)/, '');
      // Before a name, the W of "304 W 34th St" is not the house's.
      const letters = house + 2 < typed.length ? /^([a-d]|bis)$/ : /^([a-z]|bis)$/;
      const suffix = letters.exec(typed.at(house + 1)?.plain ?? '')?.[0];
      return [
        { cost: costOf(typed), houseNumber: number },
        ...(suffix
          ? [{ cost: costOf(typed.toSpliced(house + 1, 1)) + COST.kindLeftOut, houseNumber: number + suffix }]
          : []),
      ];
    }),
  );
  return minBy(fits, ({ cost }) => cost);
}
