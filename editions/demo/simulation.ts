import { metresBetween } from '#transit/geo';
import type { StopReport, TripReport } from '#transit/live/reports';
import { hash } from '#transit/text';
import { MINUTE, type Instant, type Seconds } from '#transit/time/units';
import { localDay } from '#transit/time/zone';
import type { FeedIds, TripRef } from '#transit/timetable/model';
import type { Network } from '#transit/timetable/network';

const TRACKED_BEFORE_START: Seconds = 15 * MINUTE;
const LONGEST_DELAY: Seconds = 5 * MINUTE;
const CANCELLED_SHARE = 0.02;
const UNTRACKED_SHARE = 0.12;

/** A number from 0 to 1 that is always the same for one run, so that its story holds from one refresh to the next. */
const luck = (run: string, about: string): number => (hash(`${run} ${about} ${run}`) % 1000) / 1000;

/** What the demo's operator would report now about the runs that are out. */
export function simulateReports(network: Network, ids: FeedIds, now: Instant): TripReport[] {
  const today = localDay(now, network.timeZone);
  const days = [today - 1, today].map((day) => network.serviceDay(ids.feed, day));
  return [...ids.trips].flatMap(([tripId, trip]) =>
    days
      .filter(({ running }) => running[trip.service])
      .flatMap(({ day, start: dayStart }) =>
        trip.starts.flatMap((startTime): TripReport | [] => {
          const elapsed = now - dayStart - startTime;
          if (!isOut(network, trip, elapsed)) return [];
          const run = `${tripId} ${day} ${startTime}`;
          const named = { tripId, startDay: day, startTime, measuredAt: now };
          if (luck(run, 'cancelled') < CANCELLED_SHARE) return { ...named, relation: 'cancelled', stops: [] };
          if (luck(run, 'tracked') < UNTRACKED_SHARE) return [];
          return { ...named, relation: 'scheduled', stops: stopReports(network, trip, run, elapsed) };
        }),
      ),
  );
}

function isOut(network: Network, trip: TripRef, elapsed: Seconds): boolean {
  const { arrivals } = network.patterns[trip.pattern].profiles[trip.profile];
  return elapsed >= -TRACKED_BEFORE_START && elapsed <= arrivals[arrivals.length - 1] + LONGEST_DELAY;
}

function stopReports(network: Network, trip: TripRef, run: string, elapsed: Seconds): StopReport[] {
  const { line, platforms, profiles } = network.patterns[trip.pattern];
  const isBus = network.lines[line].mode === 'bus';
  // Most runs are nearly on time, and a delay builds up along the way.
  const finalDelay = luck(run, 'delay') ** 2 * (isBus ? LONGEST_DELAY : MINUTE);
  const delays = Array.from(platforms, (_, at) => Math.round((finalDelay * (at + 2)) / (platforms.length + 1)));
  const times = delays.map((delay, at) => profiles[trip.profile].departures[at] + delay);

  let metresAway = 0;
  return delays.map((delay, at) => {
    if (at > 0) {
      const shareLeft = Math.min(1, Math.max(0, (times[at] - elapsed) / (times[at] - times[at - 1])));
      metresAway += shareLeft * metresBetween(network.platforms[platforms[at - 1]], network.platforms[platforms[at]]);
    }
    const distanceMeters = isBus && elapsed >= times[0] ? Math.round(metresAway) : undefined;
    return { relation: 'scheduled', sequence: trip.sequences[at], departure: { delay }, distanceMeters };
  });
}
