// Lines of one colour are drawn as one strand, and strands that share a link lie side by side.
import type { RailDiagram } from '#contracts/posters';
import { getOrAdd, groupBy, sumBy } from '../../collections';
import type { Flat } from '../../geo';
import { hopsOf, linkKey } from './rail';

export interface Strand {
  color: string;
  lines: RailDiagram['lines'];
  paths: number[][];
}

export interface Strands {
  strands: Strand[];
  /** The strands on a link, as indexes, in the order in which they lie across it. */
  across: (from: number, to: number) => number[];
}

/** A strand's lane on a link, where the middle is 0. */
export function laneOf({ across }: Strands, strand: number, from: number, to: number): number {
  const order = across(from, to);
  return order.indexOf(strand) - (order.length - 1) / 2;
}

/** Lanes count up towards the side that a growing angle turns to, in the plane of `spots`. */
export function strandsOf({ lines }: RailDiagram, spots: readonly Flat[]): Strands {
  const strands = [...groupBy(lines, ({ color, mode }) => `${color} ${mode}`).values()].map((same) => ({
    color: same[0].color,
    lines: same,
    paths: same.flatMap(({ paths }) => paths),
  }));
  const sharing = new Map<string, Set<number>>();
  const onward = new Map<string, Set<number>>();
  strands.forEach(({ paths }, strand) => {
    for (const path of [...paths, ...paths.map((one) => one.toReversed())]) {
      hopsOf(path).forEach(([from, to], at) => {
        getOrAdd(sharing, linkKey(from, to), () => new Set()).add(strand);
        if (at + 2 < path.length) getOrAdd(onward, `${strand} ${from} ${to}`, () => new Set()).add(path[at + 2]);
      });
    }
  });

  const heading = (from: number, to: number): number =>
    Math.atan2(spots[to].y - spots[from].y, spots[to].x - spots[from].x);
  function turn(from: number, at: number, to: number): number {
    const angle = heading(at, to) - heading(from, at);
    return Math.atan2(Math.sin(angle), Math.cos(angle));
  }

  /** Follows two strands until they part. It is positive if `p` then turns off to the higher side. */
  function parting(p: number, q: number, from: number, to: number, seen = new Set<string>()): number {
    if (seen.has(linkKey(from, to))) return 0;
    seen.add(linkKey(from, to));
    const [ps, qs] = [p, q].map((strand) => [...(onward.get(`${strand} ${from} ${to}`) ?? [])]);
    // Where the two ends disagree the strands must cross, and every link between has to settle it the same way.
    const weight = 1 + to / spots.length;
    if (ps.length === 0 || qs.length === 0) return (Math.sign(p - q) * weight) / 100;
    return sumBy(ps, (x) =>
      sumBy(qs, (y) =>
        x === y ? parting(p, q, to, x, seen) : weight * Math.sign(turn(from, to, x) - turn(from, to, y)),
      ),
    );
  }

  const orders = new Map<string, number[]>();
  function across(from: number, to: number): number[] {
    if (from > to) return across(to, from).toReversed();
    return getOrAdd(orders, linkKey(from, to), () => {
      const own = [...(sharing.get(linkKey(from, to)) ?? [])];
      const isAbove = (p: number, q: number): boolean => p !== q && parting(p, q, from, to) > parting(p, q, to, from);
      const ranks = new Map(own.map((p) => [p, own.filter((q) => isAbove(p, q)).length]));
      return own.sort((p, q) => (ranks.get(p) ?? 0) - (ranks.get(q) ?? 0));
    });
  }
  return { strands, across };
}
