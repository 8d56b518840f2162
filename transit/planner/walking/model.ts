import type { Point } from '#contracts/common';
import type { Seconds } from '../../time/units';

export interface Walk {
  /** On the ground. */
  metres: number;
  /** Where it turns, between its two ends. */
  via: readonly Point[];
}

/**
 * All that the planner knows about streets. The answer gives the walk from `origin` to any point, or nothing if that
 * is over `mostMetres` on the ground.
 */
export type Streets = (origin: Point, mostMetres: number) => (to: Point) => Walk | undefined;

/** How a rider walks. */
export interface Gait {
  kmPerHour: number;
  /** In a straight line, to the first stop and from the last. */
  longestMetres: number;
  leastChange: Seconds;
  isStepFree: boolean;
}

export const USUAL_GAIT: Gait = { kmPerHour: 4.5, longestMetres: 800, leastChange: 60, isStepFree: false };
export const STEP_FREE_GAIT: Gait = { kmPerHour: 3, longestMetres: 400, leastChange: 240, isStepFree: true };

/** Metres on the ground for each in a straight line. */
export const WINDING = 1.3;
/** In a straight line. */
export const LONGEST_CHANGE_METRES = 400;
/** Positions are not exact enough to call anything shorter a walk. */
const SAME_SPOT_METRES = 10;

export const secondsToWalk = (metres: number, { kmPerHour }: Gait): Seconds =>
  metres < SAME_SPOT_METRES ? 0 : Math.round((metres * 3.6) / kmPerHour);
