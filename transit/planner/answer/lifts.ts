import type { TransitDetails } from '#contracts/routes';
import type { Network } from '../../timetable/network';
import type { Ride } from '../journey';

/** Gives each stop the lifts that its pathways put between it and the street, or the platform that the rider comes from. */
export function countLifts(
  { platforms, transfers }: Network,
  rides: readonly Ride[],
  details: readonly TransitDetails[],
): void {
  for (let at = 0; at <= rides.length; at++) {
    const before = at > 0 ? rides[at - 1] : undefined;
    const ride = rides.at(at);
    const left = before?.run.course.platforms[before.to];
    const joined = ride?.run.course.platforms[ride.from];
    if (left !== undefined && joined !== undefined) {
      const lifts = transfers.find(([from, to]) => from === left && to === joined)?.[4];
      if (!ride?.staysAboard) details[at].stopDetails.departureStop.lifts = lifts;
      if (lifts !== undefined || ride?.staysAboard || platforms[left].station === platforms[joined].station) continue;
    }
    if (left !== undefined) details[at - 1].stopDetails.arrivalStop.lifts = platforms[left].lifts;
    if (joined !== undefined) details[at].stopDetails.departureStop.lifts = platforms[joined].lifts;
  }
}
