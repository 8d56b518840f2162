import type { PlatformIndex } from '../timetable/model';
import type { Time } from './schedule/model';

/** A time for each of some platforms, and one for all the rest. Its size follows a search's area, not the network's. */
export interface SparseTimes {
  platforms: Int32Array;
  times: Int32Array;
  rest: Time;
}

export function spread({ platforms, times, rest }: SparseTimes, byPlatform: Int32Array): void {
  byPlatform.fill(rest);
  for (let at = 0; at < platforms.length; at++) byPlatform[platforms[at]] = times[at];
}

/** For each platform, the earliest time found so far and how it was reached. */
export class Labels {
  readonly times: Int32Array;
  /** Indexes into the search's boardings; -1 for on foot from the start. */
  readonly boardings: Int32Array;
  readonly leftAt: Int32Array;
  /** The platforms improved in this search, round after round. This round's lie from `roundStart` to before `count`. */
  improved: Int32Array;
  roundStart = 0;
  count = 0;
  /** By platform, the round in which it was last improved. Rounds are counted on from search to search. */
  private readonly rounds: Int32Array;
  private round = 1;

  constructor(platformCount: number) {
    this.times = new Int32Array(platformCount);
    this.boardings = new Int32Array(platformCount);
    this.leftAt = new Int32Array(platformCount);
    this.improved = new Int32Array(2 * platformCount);
    this.rounds = new Int32Array(platformCount);
  }

  /** Begins a search, in which only earlier times than these count. */
  reset(deadlines: SparseTimes): void {
    spread(deadlines, this.times);
    this.roundStart = 0;
    this.count = 0;
  }

  improve(platform: PlatformIndex, time: Time, boarding: number, leftAt: number): void {
    this.times[platform] = time;
    this.boardings[platform] = boarding;
    this.leftAt[platform] = leftAt;
    if (this.isImproved(platform)) return;
    this.rounds[platform] = this.round;
    this.improved[this.count++] = platform;
  }

  isImproved(platform: PlatformIndex): boolean {
    return this.rounds[platform] === this.round;
  }

  /** The times as deadlines for a search the other way. Of a platform not reached by `bound`, only that is known. */
  mirrored(bound: Time): SparseTimes {
    const platforms = this.improved.slice(0, this.count);
    const times = new Int32Array(platforms.length);
    for (let at = 0; at < platforms.length; at++) times[at] = 1 - Math.min(this.times[platforms[at]], bound + 1);
    return { platforms, times, rest: -bound };
  }

  endRound(): void {
    this.roundStart = this.count;
    this.round = (this.round + 1) | 0;
    if (this.count + this.times.length <= this.improved.length) return;
    const roomier = new Int32Array(2 * this.improved.length);
    roomier.set(this.improved);
    this.improved = roomier;
  }
}
