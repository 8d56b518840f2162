import type { Point } from '#contracts/common';
import type { RideLeg } from '#contracts/ride';
import { minBy } from '../collections';
import { MINUTE, type Instant, type Seconds } from '../time/units';
import { courseOf, type Course } from './course';
import { lagOf, placeAt, timeAt, type Anchor } from './times';

export interface Fix extends Point {
  /** In metres. */
  accuracy: number;
  at: Instant;
}

/** Where on the course the rider was seen. */
export interface Sighting extends Anchor {
  metres: number;
  accuracy: number;
}

/** Metres a second: what a bus can do on a motorway. A faster leg is allowed three times its mean. */
const TOP_SPEED = 28;
/** Nobody walks this fast. */
const VEHICLE_SPEED = 2.8;
const JITTER_METRES = 120;
/** What a metre between a pass and where the clock expects the vehicle counts, against a metre off the course. */
const SURPRISE = 0.15;
const MEDIAN_SPAN: Seconds = 15;
const TRAIL_SPAN: Seconds = MINUTE;
const MOST_EARLY: Seconds = 10 * MINUTE;

/**
 * Follows a rider along one leg. A fix counts only for a part of the way that the vehicle can have reached, so a route
 * that passes a stop twice is not cut short, and a lone fix counts for nothing, so that a wild one sets off no warning.
 */
export class Tracker {
  readonly course: Course;
  sighting: Sighting | undefined;
  private matches: Sighting[] = [];
  private trail: Sighting[] = [];
  /** The furthest that the rider has been since getting on. */
  private furthest = 0;

  /** `known` is where the rider was before this tracker began, or by their own word. */
  constructor(
    leg: RideLeg,
    private readonly known?: Anchor,
  ) {
    this.course = courseOf(leg);
    this.furthest = known ? this.course.metresAt(known.place) : 0;
  }

  get anchor(): Anchor | undefined {
    return this.sighting ?? this.known;
  }

  /** Whether the rider has just covered ground along the way at a vehicle's speed. */
  get isCarried(): boolean {
    const { sighting: last } = this;
    return this.trail.some(
      ({ metres, at, accuracy }) =>
        last && last.metres - metres >= Math.max(JITTER_METRES + 2 * accuracy, VEHICLE_SPEED * (last.at - at)),
    );
  }

  /** Metres a second along the way in the last minute, if the rider was seen for long enough to tell. */
  get speed(): number | undefined {
    const { sighting: last } = this;
    const first = this.trail.at(0);
    if (!first || !last || last.at - first.at < TRAIL_SPAN / 2) return undefined;
    return (last.metres - first.metres) / (last.at - first.at);
  }

  /** The leg is given again because its times change. */
  see(fix: Fix, leg: RideLeg, isOnBoard: boolean): void {
    const metres = this.match(fix, leg, isOnBoard);
    if (metres === undefined) return;
    const match = { metres, place: this.course.placeAt(metres), at: fix.at, accuracy: fix.accuracy };
    this.matches = [...this.matches.filter(({ at }) => fix.at - at <= TRAIL_SPAN), match].slice(-3);
    const recent = this.matches.filter(({ at }) => fix.at - at <= MEDIAN_SPAN).sort((a, b) => a.metres - b.metres);
    if (this.matches.length < 2) return;
    // The middle one of three, the nearer one of two, or the only one where fixes are sparse.
    this.sighting = { ...recent[recent.length === 3 ? 1 : 0], at: fix.at };
    this.trail = [...this.trail.filter(({ at }) => fix.at - at <= TRAIL_SPAN), this.sighting];
    if (isOnBoard) this.furthest = Math.max(this.furthest, this.sighting.metres);
  }

  private match(fix: Fix, leg: RideLeg, isOnBoard: boolean): number | undefined {
    const { course } = this;
    const last = leg.stops.length - 1;
    const from = this.anchor ?? { place: 0, at: leg.stops[0].time - MOST_EARLY };
    const speed = Math.max(TOP_SPEED, (3 * course.marks[last]) / Math.max(MINUTE, timeAt(leg, last) - timeAt(leg, 0)));
    const reached = Math.max(this.furthest, course.metresAt(from.place));
    const most = reached + JITTER_METRES + speed * Math.max(0, fix.at - from.at);
    const least = isOnBoard ? this.furthest - JITTER_METRES : 0;
    const expected = Math.max(
      reached,
      course.metresAt(
        placeAt(leg, fix.at - (isOnBoard ? lagOf(leg, this.anchor) : Math.max(0, lagOf(leg, this.anchor)))),
      ),
    );
    const passes = course.passesNear(fix, 1.5 * fix.accuracy).filter(({ metres }) => metres >= least && metres <= most);
    return minBy(passes, ({ metres, off }) => off + SURPRISE * Math.abs(metres - expected))?.metres;
  }
}
