// The one ranking. What something costs is how badly the words fit it, how obscure it is and how far away.
import type { Point } from '#contracts/common';
import { medianPoint, metresBetween } from '../geo';
import { findCodes, indexCodes } from './codes';
import { entriesOf, type Entries, type Entry, type Found, type Sources } from './entries';
import { fitOf, GUESS } from './fit';
import { readingOf, type TypedWord } from './reading';
import { respacings } from './respacings';
import { wordsOf } from './words';

export type Result = Found & { cost: number };

export interface Question {
  limit: number;
  /** Where the rider is. */
  near?: Point;
  /** Only somewhere to go. */
  withoutLines?: boolean;
}

export type Ranking = (query: string, question: Question) => Result[];

const MOST_WORDS = 12;
const COST = { respaced: 0.3, repeated: 1.2, lineFromRider: 0.5 };
/** Each doubling of the distance, counted in `metres`, costs so much. */
const FROM_RIDER = { metres: 400, cost: 0.22 };
const FROM_MIDDLE = { metres: 10_000, cost: 0.25 };
const WORST_GUESS_GAP = 1.8;
/** A pair of bus stops faces both ways. More of one name are bays, which would push all else off the screen. */
const MOST_NAMESAKES = 2;
const NAMESAKE_METRES = 400;

export function costOfDistance(point: Point | undefined, near?: Point, middle?: Point): number {
  const from = near ?? middle;
  if (!point || !from) return near ? COST.lineFromRider : 0;
  const { metres, cost } = near ? FROM_RIDER : FROM_MIDDLE;
  return cost * Math.log2(1 + metresBetween(from, point) / metres);
}

/** Lowers each entry's fit to that of this reading, if it is better. */
function addFits(fits: Float64Array, typed: readonly TypedWord[], { all, lexicon }: Entries, extra: number): void {
  const keys = typed.filter(({ isKey }) => isKey);
  const mayBeUnnamed = keys.every((word) => word.whereabouts.length > 0 || word.described.some(Number.isFinite));
  const isMatched = new Uint8Array(lexicon.terms.length);
  for (const { costs } of keys) for (let id = 0; id < costs.length; id++) if (costs[id] < Infinity) isMatched[id] = 1;
  const isTyped = (id: number): boolean => isMatched[id] === 1;
  for (let index = 0; index < all.length; index++) {
    for (const name of all[index].names) {
      if (!mayBeUnnamed && !name.terms.some(isTyped)) continue;
      fits[index] = Math.min(fits[index], fitOf(typed, all[index], name, lexicon.terms) + extra);
    }
  }
}

/** The indexes of the lowest finite costs, in order. Sorting bare numbers first is much the quicker. */
function lowest(costs: Float64Array, most: number): number[] {
  const finite: number[] = [];
  for (let index = 0; index < costs.length; index++) if (costs[index] < Infinity) finite.push(index);
  const worst = finite.length > most ? new Float64Array(finite.map((index) => costs[index])).sort()[most] : Infinity;
  return finite
    .filter((index) => costs[index] <= worst)
    .sort((a, b) => costs[a] - costs[b])
    .slice(0, most);
}

/** A station complex once, and a crowd of bus stops with one name after the rest. */
function withoutRepeats(entries: readonly Entry[], costs: readonly number[]): Result[] {
  const complexes = new Set<object>();
  const namesakes = new Map<string, Point[]>();
  const results = entries.flatMap(({ found, complex }, at): Result[] => {
    let cost = costs[at];
    if (complex) {
      if (complexes.has(complex)) return [];
      complexes.add(complex);
    } else if (found.kind === 'stop' && cost > 0) {
      const earlier = namesakes.get(found.stop.name) ?? [];
      const beside = earlier.filter((other) => metresBetween(other, found.stop) < NAMESAKE_METRES);
      if (beside.length >= MOST_NAMESAKES) cost += COST.repeated;
      namesakes.set(found.stop.name, [...earlier, found.stop]);
    }
    return [{ ...found, cost }];
  });
  return results.sort((a, b) => a.cost - b.cost);
}

export function createRanking(sources: Sources): Ranking {
  const entries = entriesOf(sources);
  const { all, lexicon } = entries;
  const codes = indexCodes(entries);
  const middle = sources.stops?.length ? medianPoint(sources.stops) : undefined;
  const standingsFrom = (near?: Point): Float64Array =>
    new Float64Array(all.map(({ obscurity, point }) => obscurity + costOfDistance(point, near, middle)));
  let standings: { near?: Point; costs: Float64Array } = { costs: standingsFrom() };

  return (query, { limit, near, withoutLines = false }) => {
    const words = wordsOf(query).slice(0, MOST_WORDS);
    if (words.length === 0) return [];
    if (standings.near !== near) standings = { near, costs: standingsFrom(near) };

    const typed = readingOf(words, entries);
    const fits = new Float64Array(all.length).fill(Infinity);
    addFits(fits, typed, entries, 0);
    for (const other of respacings(words, lexicon)) addFits(fits, readingOf(other, entries), entries, COST.respaced);

    const costs = new Float64Array(all.length);
    for (let index = 0; index < all.length; index++) costs[index] = fits[index] + standings.costs[index];
    for (const { index, cost } of findCodes(codes, entries, query, words, typed)) {
      if (cost >= costs[index]) continue;
      costs[index] = cost;
      fits[index] = 0;
    }
    let best = Infinity;
    for (let index = 0; index < all.length; index++) {
      if (withoutLines && all[index].found.kind === 'line') costs[index] = Infinity;
      best = Math.min(best, costs[index]);
    }
    for (let index = 0; index < all.length; index++) {
      if (fits[index] >= GUESS && costs[index] > best + WORST_GUESS_GAP) costs[index] = Infinity;
    }

    // More than are asked for, since repeats drop out.
    const first = lowest(costs, limit + 40);
    return withoutRepeats(
      first.map((index) => all[index]),
      first.map((index) => costs[index]),
    ).slice(0, limit);
  };
}
