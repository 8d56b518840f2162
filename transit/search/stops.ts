import type { StopRecord, StopSummary } from '#contracts/catalog';
import type { Mode } from '#contracts/common';
import { modeOfTypeCode } from '../catalog/modes';
import { areSamePlace } from '../catalog/same-place';
import { sumBy } from '../collections';
import { compareNames, fold } from '../text';
import { withoutLeadingZeros } from '../timetable/codes';
import { beginsWithTypo, expand, isFiller, keywordsOf, wordsOf } from './words';

export interface FoundStop extends StopSummary {
  postedCode: string;
  mode: Mode;
  lineCodes: string[];
  towards: string[];
}

export interface StopIndex {
  byCode: ReadonlyMap<string, FoundStop>;
  search: (query: string, limit?: number) => FoundStop[];
}

interface Entry {
  stop: FoundStop;
  code: string;
  keywords: string[];
  words: string[];
}

const SHORTEST_TYPO = 4;
/** Lower comes first. A word's cost is paid once for each typed word. */
const COST = { code: -100, word: 0, notFirstWord: 1, otherWords: 0.1, beginning: 2, typo: 4, codeBeginning: 10 };

export function indexStops(records: readonly StopRecord[]): StopIndex {
  const entries = records.map(([stopCode, name, lat, lng, , , typeCode, lineCodes, postedCode, towards]): Entry => ({
    stop: { stopCode, name, lat, lng, postedCode, lineCodes, towards, mode: modeOfTypeCode(typeCode) },
    code: fold(postedCode),
    keywords: keywordsOf(name),
    words: wordsOf(name),
  }));
  return {
    byCode: new Map(entries.map(({ stop }) => [stop.stopCode, stop])),
    search(query, limit = 50) {
      const exact = rank(entries, query, false);
      return joinSamePlaces(exact.length > 0 ? exact : rank(entries, query, true), limit);
    },
  };
}

function rank(entries: Entry[], query: string, allowsTypos: boolean): FoundStop[] {
  const all = wordsOf(query);
  // "del" alone may be the start of "Delicias".
  const typed = all.every(isFiller) ? all : all.filter((word) => !isFiller(word));
  if (typed.length === 0) return [];
  const code = withoutLeadingZeros(fold(query.trim()));

  const costOf = (entry: Entry): number => {
    if (entry.code === code || fold(entry.stop.stopCode) === code) return COST.code;
    const words = sumBy(typed, (word) => wordCost(entry, word, allowsTypos));
    if (words === Infinity) return /^\d+$/.test(code) && entry.code.startsWith(code) ? COST.codeBeginning : Infinity;
    const leads = entry.keywords.at(0)?.startsWith(expand(typed[0])) ?? false;
    return words + (leads ? 0 : COST.notFirstWord) + entry.keywords.length * COST.otherWords;
  };
  return entries
    .map((entry) => ({ stop: entry.stop, cost: costOf(entry) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost || (a.cost === COST.code ? mainFeedFirst(a.stop, b.stop) : 0))
    .map(({ stop }) => stop);
}

function wordCost({ keywords, words, code }: Entry, typed: string, allowsTypos: boolean): number {
  if (keywords.includes(expand(typed)) || code === typed) return COST.word;
  const begins = (word: string): boolean => word.startsWith(typed);
  if (keywords.some(begins) || words.some(begins)) return COST.beginning;
  const mayBeTypo = allowsTypos && typed.length >= SHORTEST_TYPO && !/\d/.test(typed);
  return mayBeTypo && keywords.some((word) => beginsWithTypo(word, typed)) ? COST.typo : Infinity;
}

const hasPrefix = (stop: FoundStop): boolean => stop.stopCode !== stop.postedCode;

const mainFeedFirst = (a: FoundStop, b: FoundStop): number =>
  Number(hasPrefix(a)) - Number(hasPrefix(b)) || compareNames(a.stopCode, b.stopCode);

function joinSamePlaces(stops: FoundStop[], limit: number): FoundStop[] {
  const results: FoundStop[] = [];
  for (const stop of stops) {
    const same = results.findIndex((result) => areSamePlace(result, stop));
    if (same >= 0)
      results[same] = { ...results[same], lineCodes: [...new Set([...results[same].lineCodes, ...stop.lineCodes])] };
    else if (results.length === limit) break;
    else results.push(stop);
  }
  return results;
}
