import { expect, it } from 'vitest';
import { toIso } from '#transit/time/units';
import { journeyOf, noticesOf } from './journeys';
import { timelineOf, walksOf } from './timeline';

const walk = (seconds, distanceMeters = seconds) => ({
  travelMode: 'WALK',
  staticDuration: `${seconds}s`,
  distanceMeters,
});
const ride = (from, to) => ({
  travelMode: 'TRANSIT',
  staticDuration: `${to - from}s`,
  transitDetails: { stopDetails: { departureTime: toIso(from), arrivalTime: toIso(to) } },
});

function journey(...steps) {
  const multiModalSegments = steps.map((_, at) => ({ stepStartIndex: at, stepEndIndex: at }));
  return journeyOf({ legs: [{ steps, stepsOverview: { multiModalSegments } }] }, { kind: 'departure', time: 0 });
}

it('steps and waits add up to the total, at whatever second things happen', () => {
  for (let shift = 0; shift < 60; shift += 7) {
    for (const change of [15, 59, 61, 100, 125]) {
      const own = journey(
        walk(95 + shift),
        ride(600 + shift, 890),
        walk(change),
        ride(1015 + shift, 1300),
        ride(1300 + 2 * shift, 1555),
        walk(200 - shift),
      );
      const minutes = timelineOf(own).flatMap((step) => [step.minutes, step.waitMinutes]);
      expect(minutes.reduce((sum, part) => sum + part)).toBe(own.minutes);
      expect(Math.min(...minutes)).toBeGreaterThanOrEqual(0);
    }
  }
});

it('a few metres within a station are no walk of their own', () => {
  const own = journey(walk(8, 10), ride(600, 900), walk(120, 12), ride(1080, 1500), walk(9, 11));
  expect([own.start, own.end]).toEqual([600, 1500]);
  expect(timelineOf(own)).toMatchObject([
    { minutes: 5 },
    { minutes: 2, isInStation: true },
    { minutes: 7, waitMinutes: 1 },
  ]);
  expect(walksOf(own)).toEqual([]);
});

it('a change takes what the planner allowed for it, and only the rest is a wait', () => {
  const second = ride(1140, 1500);
  second.transitDetails.spareSeconds = 60;
  expect(timelineOf(journey(ride(600, 900), walk(8, 10), second))).toMatchObject([
    {},
    { minutes: 3 },
    { waitMinutes: 1 },
  ]);
});

it('a gap in service is told from the rides on screen', () => {
  const answer = { when: { kind: 'departure', time: 0 } };
  expect([noticesOf(answer, [journey(ride(30000, 31000))]), noticesOf(answer, [journey(ride(600, 900))])]).toEqual([
    [{ kind: 'noService', nearestTime: toIso(30000) }],
    [],
  ]);
});
