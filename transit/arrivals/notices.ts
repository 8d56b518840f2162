import type { Notice } from '#contracts/arrivals';
import { getOrAdd } from '../collections';
import { DAY, HOUR, MINUTE, toIso, toIsoDate, type Day, type Instant } from '../time/units';
import { localDay } from '../time/zone';
import type { StationIndex } from '../timetable/model';
import { boardingVisits, type Network, type Visit } from '../timetable/network';
import type { Departure } from './departure';
import { firstDeparture, resumesService } from './night';

const knownDays = new Map<string, Map<number, Day>>();
const QUARTERS_KEPT = 500;

/** Asking a zone for its date is slow, and every zone's midnight falls on a quarter of an hour. */
function dayAt(instant: Instant, timeZone: string): Day {
  const days = getOrAdd(knownDays, timeZone, () => new Map<number, Day>());
  if (days.size > QUARTERS_KEPT) days.clear();
  return getOrAdd(days, Math.floor(instant / (15 * MINUTE)), () => localDay(instant, timeZone));
}

/** What a rider must know to read a board right, and why it is empty if it is. `rows` are in time order. */
export function noticesFor(
  network: Network,
  station: StationIndex,
  at: Instant,
  rows: readonly Departure[],
  tellsBreaks = false,
): Notice[] {
  const visits = boardingVisits(network, station);
  // Its only lines have no timetable.
  if (network.visitsByStation[station].length === 0)
    return [{ kind: 'unpublished', day: toIsoDate(dayAt(at, network.timeZone)) }];
  if (visits.length === 0 && rows.length === 0) {
    const ends = ({ pattern, position }: Visit): boolean => position === network.patterns[pattern].platforms.length - 1;
    return [{ kind: network.visitsByStation[station].some(ends) ? 'terminus' : 'dropOffOnly' }];
  }

  const { feed } = network.stations[station];
  const { timeZone, lastDay } = network.feeds[feed].calendar;
  const today = network.serviceDay(feed, dayAt(at, timeZone));
  const next = rows.at(0)?.time ?? firstDeparture(network, visits, at + DAY);
  // The days that the wait for the next departure passes over: a hole among them is not "no service".
  const waitDays = Math.max(1, dayAt(next ?? at + 2 * DAY, timeZone) - today.day);
  const hole = Array.from({ length: waitDays }, (_, ahead) => network.serviceDay(feed, today.day + ahead)).find(
    (day) => day.isUnpublished,
  );
  const shownDays = [today];
  for (const { report, scheduled } of rows) if (scheduled && !report) shownDays.push(scheduled.day);
  const holiday = shownDays.find((day) => day.basis === 'holiday');
  const inferred = new Set(rows.filter((row) => row.line.hasInferredDays && !row.report).map((row) => row.line.number));

  const isInBreak =
    tellsBreaks &&
    next !== undefined &&
    next - at >= HOUR &&
    resumesService(network, station, visits, rows.at(0)?.scheduled?.time ?? next);

  const notices: Notice[] = [];
  if (hole) notices.push({ kind: 'unpublished', day: toIsoDate(hole.day) });
  else if (rows.length === 0 || isInBreak)
    notices.push({ kind: 'noMoreService', resumesAt: next === undefined ? undefined : toIso(next) });
  if (shownDays.some((day) => day.basis !== 'published'))
    notices.push({ kind: 'expired', lastDay: toIsoDate(lastDay) });
  if (holiday) notices.push({ kind: 'holiday', day: toIsoDate(holiday.day) });
  if (inferred.size > 0) notices.push({ kind: 'inferredDays', lineNumbers: [...inferred].sort() });
  return notices;
}
