// Where the strands lie at one scale. Lanes keep their width at every zoom, so all here is in pixels.
import { flatDistance, type Flat } from '../../geo';
import { hopsOf, linkKey } from './rail';
import { laneOf, type Strands } from './strands';

export interface Track {
  strand: number;
  points: Flat[];
  /** The link that it lies on, unless it is a bend. */
  link?: number[];
}

export interface Tracks {
  tracks: Track[];
  /** For each station, a point on each strand that stops there. */
  platforms: Flat[][];
}

const BEND_STEPS = 6;

const mixed = (a: Flat, b: Flat, share: number): Flat => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function layTracks(all: Strands, spots: readonly Flat[], laneWidth: number): Tracks {
  /** A strand's point on a link, some pixels from its start. */
  function onLink(strand: number, from: number, to: number, pixels: number): Flat {
    const length = flatDistance(spots[from], spots[to]) || 1;
    const { x, y } = mixed(spots[from], spots[to], Math.min(0.5, pixels / length));
    const aside = (laneOf(all, strand, from, to) * laneWidth) / length;
    return { x: x - (spots[to].y - spots[from].y) * aside, y: y + (spots[to].x - spots[from].x) * aside };
  }
  /** A wide bundle needs a wide bend, or its inner lane would fold over. */
  const bendOf = (from: number, to: number): number => laneWidth * (1.5 + 0.7 * all.across(from, to).length);

  function bend(strand: number, before: number, at: number, after: number): Flat[] {
    const [start, end] = [before, after].map((to) => onLink(strand, at, to, bendOf(at, to)));
    const first = mixed(start, onLink(strand, at, before, 0), 0.65);
    const second = mixed(end, onLink(strand, at, after, 0), 0.65);
    return Array.from({ length: BEND_STEPS + 1 }, (_, step) => {
      const share = step / BEND_STEPS;
      const middle = mixed(first, second, share);
      const early = mixed(mixed(start, first, share), middle, share);
      return mixed(early, mixed(middle, mixed(second, end, share), share), share);
    });
  }

  const tracks: Track[] = [];
  const platforms = spots.map((): Flat[] => []);
  all.strands.forEach(({ paths, lines }, strand) => {
    const calls = new Set(lines.flatMap((line) => line.calls));
    const laid = new Set<string>();
    const lay = (key: string, track: () => Omit<Track, 'strand'>): void => {
      if (!laid.has(key)) tracks.push({ strand, ...track() });
      laid.add(key);
    };

    for (const path of paths) {
      for (const [a, b] of hopsOf(path)) {
        const points = [onLink(strand, a, b, bendOf(a, b)), onLink(strand, b, a, bendOf(a, b))];
        lay(linkKey(a, b), () => ({ points, link: [a, b] }));
      }
      const isRing = path[0] === path.at(-1) && path.length > 3;
      path.forEach((at, index) => {
        const before = index > 0 ? path[index - 1] : isRing ? path.at(-2) : undefined;
        const after = path.at(index + 1) ?? (isRing ? path[1] : undefined);
        const ends = [...new Set([before, after])].filter((station) => station !== undefined);
        lay(`${at}: ${ends.toSorted((a, b) => a - b).join()}`, () => {
          const points =
            ends.length === 2
              ? bend(strand, ends[0], at, ends[1])
              : [bendOf(at, ends[0]), 0].map((pixels) => onLink(strand, at, ends[0], pixels));
          if (calls.has(at)) platforms[at].push(points[points.length >> 1]);
          return { points };
        });
      });
    }
  });
  return { tracks, platforms };
}
