import { groupBy } from '../../collections';
import type { Profile } from '../../streets/model';
import type { ProfileLinks, StopLinks } from '../../streets/stop-links';
import type { Seconds } from '../../time/units';
import { NO_TRANSFER, type PlatformIndex, type Timetable } from '../../timetable/model';
import { createEstimator, straightWalk } from './estimate';
import { LONGEST_CHANGE_METRES, secondsToWalk, USUAL_GAIT, type Distance, type NearbyPlatform } from './model';

/** The ways from each platform, to itself too. Those of platform `p` lie from `first[p]` to before `first[p + 1]`. */
export interface FootpathTable {
  first: Int32Array;
  to: Int32Array;
  /** The feed's own time for the change, or `UNSTATED`. */
  seconds: Int32Array;
  metres: Float32Array;
  efforts: Float32Array;
}

/** Every change that anyone could make. */
export type Footpaths = Record<Profile, FootpathTable>;

export const UNSTATED = -1;

type AddFootpath = (from: PlatformIndex, to: PlatformIndex, seconds: Seconds, metres: number, effort?: number) => void;

/** `list` is run twice, to count and then to fill. */
export function tabulate(platformCount: number, list: (add: AddFootpath) => void): FootpathTable {
  const first = new Int32Array(platformCount + 1);
  list((from) => first[from + 1]++);
  for (let platform = 0; platform < platformCount; platform++) first[platform + 1] += first[platform];
  const count = first[platformCount];
  const table = {
    first,
    to: new Int32Array(count),
    seconds: new Int32Array(count),
    metres: new Float32Array(count),
    efforts: new Float32Array(count),
  };
  const next = first.slice();
  list((from, to, seconds, metres, effort = metres) => {
    const at = next[from]++;
    table.to[at] = to;
    table.seconds[at] = seconds;
    table.metres[at] = metres;
    table.efforts[at] = effort;
  });
  return table;
}

/** The ways to each platform. */
export const reverseTable = ({ first, to, seconds, metres, efforts }: FootpathTable): FootpathTable =>
  tabulate(first.length - 1, (add) => {
    for (let from = 0; from < first.length - 1; from++) {
      for (let at = first[from]; at < first[from + 1]; at++) add(to[at], from, seconds[at], metres[at], efforts[at]);
    }
  });

type Neighbour = Omit<NearbyPlatform, 'trace'>;

/** Round a corner and over a crossing. */
const SMALL_DETOUR_METRES = 100;

/**
 * A feed that states a change knows a way, so no barrier or distance rules it out. That way is the streets' if it fits
 * the stated time or, where the change is timed and has none, is no great detour.
 */
function statedWalk(straight: Distance, seconds: Seconds, onStreets?: Distance): Distance {
  if (!onStreets) return straight;
  const fits =
    seconds === 0
      ? onStreets.effort <= straight.effort + SMALL_DETOUR_METRES
      : secondsToWalk(onStreets.effort, USUAL_GAIT) <= seconds;
  return fits ? onStreets : straight;
}

/** The streets' walks between stations that both are on them, and estimates for the rest. */
function neighboursOn({ platforms }: Timetable, estimated: Neighbour[][], { walks }: ProfileLinks): Neighbour[][] {
  const isEstimated = (from: PlatformIndex, to: PlatformIndex): boolean =>
    !walks[from] || !walks[to] || platforms[from].station === platforms[to].station;
  const neighbours = estimated.map((own, from) => own.filter(({ platform }) => isEstimated(from, platform)));
  walks.forEach((own, from) => {
    for (const { to, metres, effort } of own ?? []) {
      neighbours[from].push({ platform: to, metres, effort, isOnStreets: true });
      neighbours[to].push({ platform: from, metres, effort, isOnStreets: true });
    }
  });
  return neighbours;
}

export function footpathsOf(timetable: Timetable, links?: StopLinks): Footpaths {
  const { platforms, transfers } = timetable;
  const { platformsNear } = createEstimator(timetable);
  const stated = groupBy(transfers, ([from]) => from);
  const estimated = platforms.map((platform) => platformsNear(platform, LONGEST_CHANGE_METRES, 'usual'));
  const tableOf = (neighbours: Neighbour[][]): FootpathTable =>
    tabulate(platforms.length, (add) => {
      platforms.forEach((platform, from) => {
        const own = stated.get(from) ?? [];
        for (const [, to, seconds] of own.filter((transfer) => transfer[2] !== NO_TRANSFER)) {
          const onStreets = neighbours[from].find((neighbour) => neighbour.platform === to && neighbour.isOnStreets);
          const { metres, effort } = statedWalk(straightWalk(platform, platforms[to]), seconds, onStreets);
          add(from, to, seconds, metres, effort);
        }
        const ruled = new Set(own.map(([, to]) => to));
        for (const { platform: to, metres, effort } of neighbours[from]) {
          if (!ruled.has(to)) add(from, to, UNSTATED, metres, effort);
        }
      });
    });
  const usual = tableOf(links ? neighboursOn(timetable, estimated, links.usual) : estimated);
  return { usual, stepFree: links ? tableOf(neighboursOn(timetable, estimated, links.stepFree)) : usual };
}
