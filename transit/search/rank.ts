// The one ranking. What something costs is how badly the words fit it, how obscure it is and how far away.
import type { Point } from '#contracts/common';
import { medianPoint, metresBetween } from '../geo';
import { findCodes, indexCodes } from './codes';
import { entriesOf, type Entries, type Entry, type Found, type Sources } from './entries';
import { fitOf, GUESS } from './fit';
import { costOfWhereabouts, readingOf, type TypedWord } from './reading';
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

/** By term, the entries that have it in a name. */
function entriesByTerm({ all, lexicon }: Entries): number[][] {
  const byTerm = lexicon.terms.map((): number[] => []);
  all.forEach(({ names }, index) => {
    for (const { terms } of names) for (const id of terms) if (byTerm[id].at(-1) !== index) byTerm[id].push(index);
  });
  return byTerm;
}

/** The entries that are worth fitting: those with a key word in a name, or of which the key words may all be true. */
function candidatesFor(typed: readonly TypedWord[], { all, lexicon }: Entries, byTerm: readonly number[][]): number[] {
  const keys = typed.filter(({ isKey }) => isKey);
  const isTaken = new Uint8Array(all.length);
  const candidates: number[] = [];
  const take = (index: number): void => {
    if (isTaken[index] === 0) candidates.push(index);
    isTaken[index] = 1;
  };
  for (const word of keys) {
    // After "times", neither an "s" nor the "stre" of "street" is reason enough: half the city has one.
    const isSecondary = word !== keys[0];
    if (isSecondary && word.isLetter && word.role !== 'number') continue;
    for (const id of word.matches)
      if (!isSecondary || lexicon.terms[id].role !== 'streetKind') byTerm[id].forEach(take);
  }
  if (keys.every((word) => word.whereabouts.length > 0 || word.described.some(Number.isFinite))) {
    const [first] = keys;
    all.forEach(({ description, point }, index) => {
      if (first.described[description] < Infinity || (point && costOfWhereabouts(first, point) < Infinity)) take(index);
    });
  }
  return candidates;
}

/** The indexes of the lowest costs, in order. Sorting bare numbers first is much the quicker. */
function lowest(found: readonly number[], costs: Float64Array, most: number): number[] {
  const sorted = new Float64Array(found.length);
  found.forEach((index, at) => (sorted[at] = costs[index]));
  const worst = found.length > most ? sorted.sort()[most] : Infinity;
  return found
    .filter((index) => costs[index] <= worst)
    .sort((a, b) => costs[a] - costs[b] || a - b)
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
  const byTerm = entriesByTerm(entries);
  const middle = sources.stops?.length ? medianPoint(sources.stops) : undefined;
  const standingsFrom = (near?: Point): Float64Array =>
    new Float64Array(all.map(({ obscurity, point }) => obscurity + costOfDistance(point, near, middle)));
  let standings: { near?: Point; costs: Float64Array } = { costs: standingsFrom() };

  return (query, { limit, near, withoutLines = false }) => {
    const words = wordsOf(query).slice(0, MOST_WORDS);
    if (words.length === 0) return [];
    if (standings.near !== near) standings = { near, costs: standingsFrom(near) };

    const costs = new Float64Array(all.length).fill(Infinity);
    const isGuess = new Uint8Array(all.length);
    const found: number[] = [];
    let best = Infinity;
    function offer(index: number, cost: number, fit: number): void {
      if (cost >= costs[index] || (withoutLines && all[index].found.kind === 'line')) return;
      if (costs[index] === Infinity) found.push(index);
      costs[index] = cost;
      isGuess[index] = Number(fit >= GUESS);
      best = Math.min(best, cost);
    }
    function offerNames(typed: readonly TypedWord[], extra: number): void {
      for (const index of candidatesFor(typed, entries, byTerm)) {
        const fit = fitOf(typed, all[index], lexicon.terms) + extra;
        if (fit < Infinity) offer(index, fit + standings.costs[index], fit);
      }
    }

    const typed = readingOf(words, entries);
    offerNames(typed, 0);
    for (const other of respacings(words, lexicon)) offerNames(readingOf(other, entries), COST.respaced);
    for (const { index, cost } of findCodes(codes, entries, query, words, typed)) offer(index, cost, 0);

    const kept = found.filter((index) => isGuess[index] === 0 || costs[index] <= best + WORST_GUESS_GAP);
    // More than are asked for, since repeats drop out.
    const first = lowest(kept, costs, limit + 40);
    return withoutRepeats(
      first.map((index) => all[index]),
      first.map((index) => costs[index]),
    ).slice(0, limit);
  };
}
