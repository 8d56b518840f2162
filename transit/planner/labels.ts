import type { PlatformIndex } from '../timetable/model';
import type { Time } from './schedule/model';

/** For each platform, the earliest time found so far and how it was reached. */
export class Labels {
  readonly times: Int32Array;
  /** Indexes into the search's boardings; -1 for on foot from the start. */
  readonly boardings: Int32Array;
  readonly leftAt: Int32Array;
  /** The platforms improved in this round. */
  readonly improved: Int32Array;
  /** By platform, the round in which it was last improved. Rounds are counted on from search to search. */
  readonly rounds: Int32Array;
  round = 1;
  count = 0;

  constructor(platformCount: number) {
    this.times = new Int32Array(platformCount);
    this.boardings = new Int32Array(platformCount);
    this.leftAt = new Int32Array(platformCount);
    this.improved = new Int32Array(platformCount);
    this.rounds = new Int32Array(platformCount);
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
  mirrored(bound: Time): Int32Array {
    const { times } = this;
    const unreached = (bound + 1) | 0;
    const deadlines = new Int32Array(times.length);
    for (let platform = 0; platform < times.length; platform++) {
      // The lesser of the two without a branch, which would be mispredicted half the time.
      const ahead = (times[platform] - unreached) | 0;
      deadlines[platform] = 1 - unreached - (ahead & (ahead >> 31));
    }
    return deadlines;
  }

  endRound(): void {
    this.count = 0;
    this.round = (this.round + 1) | 0;
  }
}
