import { MINUTE, type Seconds } from '../time/units';
import type { PlatformIndex } from '../timetable/model';
import { courseFacing } from './schedule/lanes';
import type { Lane, Run, Schedule, Time, Way } from './schedule/model';
import type { Changes } from './walking/changes';

/** The walk between one end of a trip and a platform. */
export interface Door {
  platform: PlatformIndex;
  seconds: Seconds;
}

/** Times and positions are those of its `way`: a backward search is a forward one on the mirrored schedule. */
export interface Search<D extends Door> {
  schedule: Schedule;
  way: Way;
  changes: Changes;
  /** By line, 1 if it may be ridden. */
  lines: Uint8Array;
  sources: readonly Door[];
  targets: readonly D[];
  start: Time;
  limit: Time;
  mostRides: number;
  /** Arrivals up to this long after the best are wanted too. */
  slack: Seconds;
  /** By platform, the time before which alighting there can be of any use. */
  deadlines: Int32Array | undefined;
}

/** Getting on a run, or staying on as it becomes another. Through `before`, it holds the whole way there. */
export interface Boarding {
  run: Run;
  position: number;
  before: Boarding | undefined;
  /** The position at which the run before was left. */
  leftAt: number;
  staysAboard: boolean;
}

export interface Finish<D extends Door> {
  door: D;
  /** After the last walk. */
  time: Time;
  rides: number;
  boarding: Boarding;
  leftAt: number;
}

const NEVER: Time = 2 ** 30 - 1;
/** A later run that goes on can beat an earlier one that ends, but only if it is close behind. */
const CLOSE_BEHIND: Seconds = 10 * MINUTE;
/** A vehicle may go on all day, but by then it is repeating itself. */
const MOST_STAYS = 3;

/** For each platform, the earliest time found so far and how it was reached. */
class Labels {
  readonly times: Int32Array;
  /** Indexes into the search's boardings; -1 for on foot from the start. */
  readonly boardings: Int32Array;
  readonly leftAt: Int32Array;
  /** The platforms improved in this round. */
  readonly improved: Int32Array;
  readonly isImproved: Uint8Array;
  count = 0;

  constructor(platformCount: number) {
    this.times = new Int32Array(platformCount);
    this.boardings = new Int32Array(platformCount);
    this.leftAt = new Int32Array(platformCount);
    this.improved = new Int32Array(platformCount);
    this.isImproved = new Uint8Array(platformCount);
  }

  improve(platform: PlatformIndex, time: Time, boarding: number, leftAt: number): void {
    this.times[platform] = time;
    this.boardings[platform] = boarding;
    this.leftAt[platform] = leftAt;
    if (this.isImproved[platform]) return;
    this.isImproved[platform] = 1;
    this.improved[this.count++] = platform;
  }

  endRound(): void {
    while (this.count > 0) this.isImproved[this.improved[--this.count]] = 0;
  }
}

/**
 * RAPTOR (Delling, Pajor and Werneck, 2012): round k finds the earliest arrival at every platform with k rides. It
 * keeps its arrays from one search to the next.
 */
export class Searcher {
  private readonly alighted: Labels;
  private readonly ready: Labels;
  private boardings: Boarding[] = [];
  /** By path, where this round can board it. */
  private firstPositions = new Int32Array(0);
  private lastPositions = new Int32Array(0);
  /** Nothing later is of any use. */
  private bound: Time = NEVER;

  constructor(platformCount: number) {
    this.alighted = new Labels(platformCount);
    this.ready = new Labels(platformCount);
  }

  /** Each improvement at a target, by rising number of rides. */
  search<D extends Door>(search: Search<D>): Finish<D>[] {
    const { alighted, ready } = this;
    const finishes: Finish<D>[] = [];
    this.begin(search);

    for (let rides = 1; ready.count > 0; rides++) {
      this.ride(search);
      ready.endRound();
      for (const door of search.targets) {
        const time = alighted.times[door.platform] + door.seconds;
        if (!alighted.isImproved[door.platform] || time > this.bound) continue;
        const boarding = this.boardings[alighted.boardings[door.platform]];
        finishes.push({ door, time, rides, boarding, leftAt: alighted.leftAt[door.platform] });
        this.bound = Math.min(this.bound, time + search.slack) | 0;
      }
      if (rides < search.mostRides) this.change(search.changes);
      alighted.endRound();
    }
    return finishes;
  }

  /** For a search the other way, towards the last one's sources: it need not go where that could not be in time. */
  deadlinesForReturn(): Int32Array {
    const deadlines = this.ready.times.slice();
    for (let platform = 0; platform < deadlines.length; platform++) {
      deadlines[platform] = 1 - Math.min(deadlines[platform], this.bound + 1);
    }
    return deadlines;
  }

  private begin({ schedule, sources, start, limit, deadlines }: Search<Door>): void {
    const { alighted, ready } = this;
    if (deadlines) alighted.times.set(deadlines);
    else alighted.times.fill(NEVER);
    ready.times.fill(NEVER);
    this.boardings = [];
    // As an integer, so that the loops compare integers.
    this.bound = limit | 0;
    if (this.firstPositions.length < schedule.paths.length) {
      this.firstPositions = new Int32Array(schedule.paths.length).fill(NEVER);
      this.lastPositions = new Int32Array(schedule.paths.length);
    }
    for (const { platform, seconds } of sources) ready.improve(platform, (start + seconds) | 0, -1, 0);
  }

  private ride(search: Search<Door>): void {
    const { schedule, way, lines } = search;
    const { first, paths } = schedule.calls;
    const positions = way === 1 ? schedule.calls.positions : schedule.calls.mirrorPositions;
    const { ready, firstPositions, lastPositions } = this;
    const queue: number[] = [];
    for (let i = 0; i < ready.count; i++) {
      const platform = ready.improved[i];
      for (let call = first[platform], end = first[platform + 1]; call < end; call++) {
        const path = paths[call];
        const position = positions[call];
        if (firstPositions[path] === NEVER) queue.push(path);
        if (position < firstPositions[path]) firstPositions[path] = position;
        if (position > lastPositions[path]) lastPositions[path] = position;
      }
    }
    for (const path of queue) {
      if (lines[schedule.paths[path].line]) {
        for (const lane of schedule.lanesOf(path, way))
          this.rideLane(search, lane, firstPositions[path], lastPositions[path]);
      }
      firstPositions[path] = NEVER;
      lastPositions[path] = 0;
    }
  }

  /** `from` and `until` are the first and last positions at which anyone is waiting. */
  private rideLane(search: Search<Door>, lane: Lane, from: number, until: number): void {
    const { alighted, bound } = this;
    const { times: readyTimes, isImproved: isWaiting } = this.ready;
    const { times: bestTimes } = alighted;
    const { runs, platforms, boards, alights, arrivals, departures } = lane;
    const count = runs.length;
    let run = count;
    let boardedAt = -1;
    // Made only once the ride improves something, which most do not.
    let boarding = -1;

    for (let position = from, row = from * count, end = platforms.length; position < end; position++, row += count) {
      const platform = platforms[position];
      const arrival = boardedAt < 0 ? NEVER : arrivals[row + run];
      if (arrival > bound) {
        if (position > until) return;
      } else if (arrival < bestTimes[platform] && alights[position]) {
        if (boarding < 0) boarding = this.board(runs[run], boardedAt, platforms[boardedAt]);
        alighted.improve(platform, arrival, boarding, position);
      }
      if (!isWaiting[platform] || run === 0) continue;
      const time = readyTimes[platform];
      if (departures[row + run - 1] < time || !boards[position]) continue;
      run =
        (boardedAt < 0
          ? firstCaught(departures, row, row + run - 1, time)
          : stepBack(departures, row, row + run - 1, time)) - row;
      boardedAt = position;
      boarding = -1;
    }
    if (boardedAt >= 0 && lane.goesOn) this.stayAboard(search, lane, run, boardedAt);
  }

  private board(run: Run, position: number, platform: PlatformIndex): number {
    const { ready, boardings } = this;
    const before = ready.boardings[platform] < 0 ? undefined : boardings[ready.boardings[platform]];
    return boardings.push({ run, position, before, leftAt: ready.leftAt[platform], staysAboard: false }) - 1;
  }

  private stayAboard(
    search: Search<Door>,
    { runs, platforms, arrivals }: Lane,
    first: number,
    boardedAt: number,
  ): void {
    const last = platforms.length - 1;
    const row = last * runs.length;
    const latest = Math.min(this.bound, arrivals[row + first] + CLOSE_BEHIND);
    for (let run = first; run < runs.length && arrivals[row + run] <= latest; run++) {
      if (search.way === 1 ? runs[run].next : runs[run].previous) {
        const boarding = this.boardings[this.board(runs[run], boardedAt, platforms[boardedAt])];
        this.goOn(search, boarding, arrivals[row + run], MOST_STAYS);
      }
    }
  }

  /** Rides whatever the vehicle runs next, in the same round. */
  private goOn(search: Search<Door>, before: Boarding, end: Time, staysLeft: number): void {
    const { alighted, bound } = this;
    const { schedule, way, lines } = search;
    const scheduled = way === 1 ? before.run.next : before.run.previous;
    const run = scheduled && schedule.current(scheduled);
    if (!run || !lines[schedule.paths[run.path].line]) return;
    const { platforms, boards, alights, arrivals, departures } = courseFacing(run.course, way);
    const start = (run.start * way) | 0;
    // A vehicle that is late for its next run will delay it by an amount that nobody has reported.
    if (start + departures[0] < end || start + departures[0] > bound) return;
    // Someone is already waiting for it, with no more rides behind them.
    if (boards[0] && this.ready.times[platforms[0]] <= start + departures[0]) return;

    const leftAt = before.run.course.platforms.length - 1;
    const boarding = this.boardings.push({ run, position: 0, before, leftAt, staysAboard: true }) - 1;
    for (let position = 1; position < platforms.length; position++) {
      const time = start + arrivals[position];
      if (time < alighted.times[platforms[position]] && time <= bound && alights[position]) {
        alighted.improve(platforms[position], time, boarding, position);
      }
    }
    if (staysLeft > 1)
      this.goOn(search, this.boardings[boarding], start + arrivals[platforms.length - 1], staysLeft - 1);
  }

  private change({ first, to, seconds }: Changes): void {
    const { alighted, ready, bound } = this;
    const { times } = ready;
    for (let i = 0; i < alighted.count; i++) {
      const platform = alighted.improved[i];
      const arrival = alighted.times[platform];
      if (arrival > bound) continue;
      for (let change = first[platform], end = first[platform + 1]; change < end; change++) {
        const time = arrival + seconds[change];
        const next = to[change];
        if (time < times[next] && time <= bound) {
          ready.improve(next, time, alighted.boardings[platform], alighted.leftAt[platform]);
        }
      }
    }
  }
}

/** The first index from `low` whose departure is no earlier than `time`, as that at `high` is known to be. */
function firstCaught(departures: Int32Array, low: number, high: number, time: Time): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (departures[middle] < time) low = middle + 1;
    else high = middle;
  }
  return high;
}

/** `firstCaught`, for when it is likely to be close to `high`. */
function stepBack(departures: Int32Array, low: number, high: number, time: Time): number {
  while (high > low && departures[high - 1] >= time) high--;
  return high;
}
