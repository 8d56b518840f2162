import { getOrAdd } from '../../collections';
import { metresBetween } from '../../geo';
import type { Seconds } from '../../time/units';
import { NO_TRANSFER, type Line, type PlatformIndex, type Timetable } from '../../timetable/model';
import type { Way } from '../schedule/model';
import { reverseTable, UNSTATED, type Footpaths, type FootpathTable } from './footpaths';
import { MOST_WINDING, profileOf, secondsToWalk, type Gait } from './model';

/**
 * The changes that one rider can make from each platform: those of `p` lie from `first[p]` to before `endOf(p)`. They
 * are worked out when a search first comes there, so a new pace costs nothing for the rest of a large network.
 */
export class Changes {
  readonly first: Int32Array;
  readonly to: Int32Array;
  /** The least time from one vehicle's arrival to the other's departure. */
  readonly seconds: Int32Array;
  readonly metres: Float32Array;
  readonly efforts: Float32Array;
  private readonly ends: Int32Array;
  private readonly table: FootpathTable;
  private readonly secondsOf: (platform: PlatformIndex, footpath: number) => Seconds;

  /** `secondsOf` gives `NO_TRANSFER` for a footpath that is no change for this rider. */
  constructor(table: FootpathTable, secondsOf: Changes['secondsOf']) {
    this.table = table;
    this.secondsOf = secondsOf;
    this.first = table.first;
    this.to = new Int32Array(table.to.length);
    this.seconds = new Int32Array(table.to.length);
    this.metres = new Float32Array(table.to.length);
    this.efforts = new Float32Array(table.to.length);
    this.ends = new Int32Array(table.first.length).fill(-1);
  }

  endOf(platform: PlatformIndex): number {
    return this.ends[platform] < 0 ? this.workOut(platform) : this.ends[platform];
  }

  private workOut(platform: PlatformIndex): number {
    const { first, to, metres, efforts } = this.table;
    let end = first[platform];
    for (let footpath = first[platform]; footpath < first[platform + 1]; footpath++) {
      const seconds = this.secondsOf(platform, footpath);
      if (seconds === NO_TRANSFER) continue;
      this.to[end] = to[footpath];
      this.seconds[end] = seconds;
      this.metres[end] = metres[footpath];
      this.efforts[end++] = efforts[footpath];
    }
    return (this.ends[platform] = end);
  }
}

export const mayUse = ({ platforms }: Timetable, platform: PlatformIndex, { isStepFree }: Gait): boolean =>
  !isStepFree || platforms[platform].accessible !== 'no';

/** From the street to a platform, or back, beyond the walk to its position. */
export const secondsInside = (
  { platforms }: Timetable,
  platform: PlatformIndex,
  way: 'in' | 'out',
  gait: Gait,
): Seconds => platforms[platform].inside?.[gait.isStepFree ? 'stepFree' : 'usual'][way] ?? 0;

/** For a change that the feed says nothing of. Between two stations, it goes by the street. */
function secondsByStreet(timetable: Timetable, from: PlatformIndex, to: PlatformIndex, gait: Gait): Seconds {
  if (timetable.platforms[from].station === timetable.platforms[to].station) return 0;
  return secondsInside(timetable, from, 'out', gait) + secondsInside(timetable, to, 'in', gait);
}

/** Whether a change goes along pathways, so that its time is the walk's own, however near the platforms are. */
export function pathwayFinder(timetable: Timetable): (from: PlatformIndex, to: PlatformIndex, gait: Gait) => boolean {
  const pairs = new Set(
    timetable.transfers.flatMap(([from, to, , stepFree]) => (stepFree === undefined ? [] : `${from} ${to}`)),
  );
  return (from, to, gait) => pairs.has(`${from} ${to}`) || secondsByStreet(timetable, from, to, gait) > 0;
}

/** A metro and another railway line cross at different levels, however near their platforms look on a map. */
const BETWEEN_LEVELS: Seconds = 180;
/** Out through one operator's gates, and in through the other's. */
const BETWEEN_OPERATORS: Seconds = 60;

/** Gives the least time that the stairs of a change take, where the feed says nothing of it. */
function stairsFinder({
  patterns,
  lines,
  platforms,
  stations,
}: Timetable): (from: PlatformIndex, to: PlatformIndex) => Seconds {
  const linesAt = new Map<PlatformIndex, Set<Line>>();
  const ownOf = (platform: PlatformIndex): PlatformIndex => platforms[platform].copyOf ?? platform;
  const feedOf = (platform: PlatformIndex): number => stations[platforms[platform].station].feed;
  for (const { line, platforms: calls } of patterns) {
    if (lines[line].mode !== 'subway' && lines[line].mode !== 'train') continue;
    for (const platform of calls) getOrAdd(linesAt, ownOf(platform), () => new Set<Line>()).add(lines[line]);
  }
  return (from, to) => {
    const left = linesAt.get(ownOf(from));
    const joined = linesAt.get(ownOf(to));
    if (!left || !joined || [...left].some((line) => joined.has(line))) return 0;
    if (![...left, ...joined].some(({ mode }) => mode === 'subway')) return 0;
    return BETWEEN_LEVELS + (feedOf(from) === feedOf(to) ? 0 : BETWEEN_OPERATORS);
  };
}

/** Gives the changes for a gait. Those of a backward search lead from the later vehicle to the earlier. */
export function changeFinder(timetable: Timetable, footpaths: Footpaths): (gait: Gait, way: Way) => Changes {
  const { platforms, transfers } = timetable;
  const pairOf = (from: PlatformIndex, to: PlatformIndex): number => from * platforms.length + to;
  const withoutSteps = new Map(transfers.map(([from, to, , seconds]) => [pairOf(from, to), seconds]));
  const secondsOnStairs = stairsFinder(timetable);
  const reversed = new Map<FootpathTable, FootpathTable>();

  function secondsOf(gait: Gait, from: PlatformIndex, to: PlatformIndex, table: FootpathTable, at: number): Seconds {
    const stated = table.seconds[at];
    const isTooFar =
      stated === UNSTATED &&
      (table.metres[at] > gait.longestMetres * MOST_WINDING ||
        metresBetween(platforms[from], platforms[to]) > gait.longestMetres);
    if (isTooFar || !mayUse(timetable, from, gait) || !mayUse(timetable, to, gait)) return NO_TRANSFER;
    const stepFree = gait.isStepFree ? (withoutSteps.get(pairOf(from, to)) ?? 0) : 0;
    if (stepFree === NO_TRANSFER) return NO_TRANSFER;
    // A feed's time is for those who take the stairs.
    const least = Math.max(
      stated === UNSTATED || gait.isStepFree ? gait.leastChange : 0,
      stated === UNSTATED ? secondsOnStairs(from, to) : 0,
    );
    const inside = stated === UNSTATED ? secondsByStreet(timetable, from, to, gait) : 0;
    return Math.max(least, stated, stepFree, secondsToWalk(table.efforts[at], gait) + inside);
  }

  return (gait, way) => {
    const table = footpaths[profileOf(gait)];
    if (way === 1) return new Changes(table, (from, at) => secondsOf(gait, from, table.to[at], table, at));
    const back = getOrAdd(reversed, table, () => reverseTable(table));
    return new Changes(back, (to, at) => secondsOf(gait, back.to[at], to, back, at));
  };
}
