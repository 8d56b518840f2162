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
  deadlines?: Int32Array;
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
  /** By path, the first position at which this round can board it. */
  private firstPositions = new Int32Array(0);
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
        this.bound = Math.min(this.bound, time + search.slack);
      }
      if (rides < search.mostRides) this.change(search.changes);
      alighted.endRound();
    }
    return finishes;
  }

  /** For a search the other way between the same ends: it need not go where the last one could not be in time. */
  deadlinesForReturn(): Int32Array {
    const deadlines = this.ready.times.slice();
    for (let platform = 0; platform < deadlines.length; platform++) deadlines[platform] = 1 - deadlines[platform];
    return deadlines;
  }

  private begin({ schedule, sources, start, limit, deadlines }: Search<Door>): void {
    const { alighted, ready } = this;
    if (deadlines) alighted.times.set(deadlines);
    else alighted.times.fill(NEVER);
    ready.times.fill(NEVER);
    this.boardings = [];
    this.bound = limit;
    if (this.firstPositions.length < schedule.paths.length) {
      this.firstPositions = new Int32Array(schedule.paths.length).fill(NEVER);
    }
    for (const { platform, seconds } of sources) ready.improve(platform, start + seconds, -1, 0);
  }

  private ride(search: Search<Door>): void {
    const { schedule, way, lines } = search;
    const { first, paths } = schedule.calls;
    const positions = way === 1 ? schedule.calls.positions : schedule.calls.mirrorPositions;
    const { ready, firstPositions } = this;
    const queue: number[] = [];
    for (let i = 0; i < ready.count; i++) {
      const platform = ready.improved[i];
      for (let call = first[platform]; call < first[platform + 1]; call++) {
        const path = paths[call];
        if (firstPositions[path] === NEVER) queue.push(path);
        if (positions[call] < firstPositions[path]) firstPositions[path] = positions[call];
      }
    }
    for (const path of queue) {
      if (lines[schedule.paths[path].line]) {
        for (const lane of schedule.lanesOf(path, way)) this.rideLane(search, lane, firstPositions[path]);
      }
      firstPositions[path] = NEVER;
    }
  }

  private rideLane(search: Search<Door>, lane: Lane, from: number): void {
    const { alighted, ready, bound } = this;
    const { starts, courses } = lane;
    const { platforms, boards, alights } = courses[0];
    let run = starts.length;
    let boardedAt = -1;
    // Made only once the ride improves something, which most do not.
    let boarding = -1;

    for (let position = from; position < platforms.length; position++) {
      const platform = platforms[position];
      if (boardedAt >= 0) {
        const time = starts[run] + courses[run].arrivals[position];
        if (time < alighted.times[platform] && time <= bound && alights[position]) {
          if (boarding < 0) boarding = this.board(lane.runs[run], boardedAt, platforms[boardedAt]);
          alighted.improve(platform, time, boarding, position);
        }
      }
      if (!ready.isImproved[platform] || !boards[position]) continue;
      const caught = firstCaught(lane, position, ready.times[platform], run);
      if (caught === run) continue;
      if (starts[caught] + courses[caught].departures[position] > bound) continue;
      run = caught;
      boardedAt = position;
      boarding = -1;
    }
    if (boardedAt >= 0) this.stayAboard(search, lane, run, boardedAt);
  }

  private board(run: Run, position: number, platform: PlatformIndex): number {
    const { ready, boardings } = this;
    const before = ready.boardings[platform] < 0 ? undefined : boardings[ready.boardings[platform]];
    return boardings.push({ run, position, before, leftAt: ready.leftAt[platform], staysAboard: false }) - 1;
  }

  private stayAboard(search: Search<Door>, { runs, starts, courses }: Lane, first: number, boardedAt: number): void {
    const { platforms } = courses[first];
    const last = platforms.length - 1;
    const latest = Math.min(this.bound, starts[first] + courses[first].arrivals[last] + CLOSE_BEHIND);
    for (let run = first; run < runs.length; run++) {
      const end = starts[run] + courses[run].arrivals[last];
      if (end > latest) break;
      if (search.way === 1 ? runs[run].next : runs[run].previous) {
        this.goOn(search, this.boardings[this.board(runs[run], boardedAt, platforms[boardedAt])], end, MOST_STAYS);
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
    const { platforms, alights, arrivals, departures } = courseFacing(run.course, way);
    const start = run.start * way;
    // A vehicle that is late for its next run will delay it by an amount that nobody has reported.
    if (start + departures[0] < end || start + departures[0] > bound) return;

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
        if (time < times[to[change]] && time <= bound) {
          ready.improve(to[change], time, alighted.boardings[platform], alighted.leftAt[platform]);
        }
      }
    }
  }
}

/** The first of the lane's runs before `current` that leaves a position no earlier than `time`; else `current`. */
function firstCaught({ starts, courses }: Lane, position: number, time: Time, current: number): number {
  let high = current - 1;
  if (high < 0 || starts[high] + courses[high].departures[position] < time) return current;
  let low = 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (starts[middle] + courses[middle].departures[position] < time) low = middle + 1;
    else high = middle;
  }
  return high;
}
