import { minBy } from '#transit/collections';
import { fromIso, MINUTE, weekdayOf, type Instant, type Seconds } from '#transit/time/units';
import { clockOf } from '#transit/time/weekly';
import { localDay } from '#transit/time/zone';
import type { Chance } from './chances';

export interface WeeklyTime {
  clock: Seconds;
  time: Instant;
  destination: string;
}

export interface WeeklyTimes {
  times: WeeklyTime[];
  chosen: WeeklyTime;
}

/**
 * All of a weekday's departures, since the one on the card may go where none does in the morning. The one that is
 * chosen keeps to its destination, as another may not reach the rider's stop.
 */
export function weeklyTimes(
  chance: Chance,
  departures: readonly { time: string; destination: string }[],
  weekday: number,
  wanted: WeeklyTime | undefined,
  networkZone: string,
): WeeklyTimes {
  const { timeZone = networkZone, scheduledTime = chance.time } = chance;
  const timeOf = (time: Instant, destination: string): WeeklyTime => ({
    time,
    destination,
    clock: clockOf(Math.floor(time), timeZone),
  });
  const listed = departures
    .map(({ time, destination }) => timeOf(fromIso(time), destination))
    .filter(({ time }) => weekdayOf(localDay(time, timeZone)) + 1 === weekday);
  const distinct = new Map(listed.map((one) => [`${Math.floor(one.clock / MINUTE)} ${one.destination}`, one]));
  const own = wanted ?? timeOf(scheduledTime, chance.destination);
  const times = distinct.size > 0 ? [...distinct.values()].sort((a, b) => a.clock - b.clock) : [own];
  const sameWay = times.filter(({ destination }) => destination === own.destination);
  return {
    times,
    chosen: minBy(sameWay.length > 0 ? sameWay : times, ({ clock }) => Math.abs(clock - own.clock)) ?? own,
  };
}
