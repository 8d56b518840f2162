import type { Direction } from '#contracts/common';
import type { LineTimetable, TimetableDay } from '#contracts/line-timetable';
import { DAY, toIso, toIsoDate, type Day } from '../time/units';
import type { LineIndex, StationIndex } from '../timetable/model';
import { boardingVisitsOfLine, itineraryCodeOf, otherZoneOf, type Network } from '../timetable/network';
import { scheduledDepartures } from './scheduled';

export interface TimetableQuery {
  line: LineIndex;
  direction: Direction;
  station: StationIndex;
  firstDay: Day;
  /** Only this itinerary's runs. */
  itineraryCode?: string;
}

/** No feed's service day runs longer. */
const LONGEST_SERVICE_DAY = 7 * DAY;

/** A week of one line's departures from one stop. They go by service day, so a night stays with its evening. */
export function weekOfDepartures(
  network: Network,
  { line, direction, station, firstDay, itineraryCode }: TimetableQuery,
): LineTimetable {
  const { feed, hasInferredDays, phone } = network.lines[line];
  const visits = boardingVisitsOfLine(network, station, line, direction).filter(
    ({ pattern }) =>
      itineraryCode === undefined || itineraryCodeOf(network, network.patterns[pattern]) === itineraryCode,
  );

  function dayOf(day: Day): TimetableDay {
    const { start, basis, isUnpublished } = network.serviceDay(feed, day);
    const span = { from: start, until: start + LONGEST_SERVICE_DAY, allUntil: Infinity, count: 0 };
    const departures = visits
      .flatMap((visit) => scheduledDepartures(network, visit, span, (other) => other !== day))
      .sort((a, b) => a.time - b.time)
      .map(({ time, destination, scheduled, pickup }) => ({
        time: toIso(time),
        destination,
        approximate: scheduled?.approximate ?? false,
        pickup,
      }));
    return { day: toIsoDate(day), basis: isUnpublished ? 'unpublished' : basis, departures };
  }

  return {
    stopCode: network.stations[station].code,
    lastDay: toIsoDate(network.feeds[feed].calendar.lastDay),
    hasInferredDays,
    timeZone: otherZoneOf(network, network.stations[station]),
    phone,
    days: Array.from({ length: 7 }, (_, ahead) => dayOf(firstDay + ahead)),
  };
}
