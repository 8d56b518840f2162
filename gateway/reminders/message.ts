import { followPath, PAGES, stopPath } from '#contracts/pages';
import type { PushMessage } from '#contracts/reminders';
import { toArrival, type Departure } from '#transit/arrivals/departure';
import { textsIn } from '#transit/planner/answer/texts';
import { MINUTE, toIso, type Instant } from '#transit/time/units';
import type { StationIndex } from '#transit/timetable/model';
import { dictionaryFor } from '#transit/timetable/translations';
import type { CityRuntime } from '../city/runtime';
import type { Reminder } from './model';
import { TEXTS } from './texts';

interface Occasion {
  /** Absent if the timetable no longer has it. */
  station?: StationIndex;
  timeZone: string;
  status: PushMessage['status'];
  row?: Departure;
  now: Instant;
}

/** A feed's names may be of any length, and a push holds 4 kB. */
const LONGEST_NAME = 80;

export function messageOf({ network, config }: CityRuntime, reminder: Reminder, occasion: Occasion): PushMessage {
  const { id, stopCode, departure, purpose, lang } = reminder;
  const { station, timeZone, status, row, now } = occasion;
  const { lineCode, lineDir } = departure;
  const texts = TEXTS[lang.toLowerCase().split(/[-_]/)[0].slice(0, 3)] ?? TEXTS.es;
  const dictionary = dictionaryFor(network.dictionaries, lang);
  const arrival = row && toArrival(row, now);
  const number = network.lines.at(network.findLine(lineCode) ?? Infinity)?.number ?? lineCode;
  const destination = row && (dictionary?.destinations.get(row.destination) ?? row.destination);
  const line = (destination === undefined ? number : `${number} → ${destination}`).slice(0, LONGEST_NAME);
  const stopName = station === undefined ? stopCode : network.stations[station].name;
  const stop = (dictionary?.stops.get(stopCode) ?? stopName).slice(0, LONGEST_NAME);
  const clock =
    (arrival?.approximate ? '≈' : '') + textsIn(lang, config.units, config.hourCycle).time(departure.time, timeZone);
  const time = toIso(departure.time);
  const facts = { tag: id, status, stopCode, lineCode, runId: arrival?.runId, time };

  if (purpose === 'alight') return { ...facts, title: texts.alight(stop), body: texts.arrives(clock), url: PAGES.ride };
  if (status !== 'due')
    return { ...facts, title: texts[status](line), body: texts.wasDue(clock, stop), url: stopPath(stopCode) };
  const minutes = Math.round((departure.time - now) / MINUTE);
  const leaves = minutes > 0 ? texts.leavesIn(line, minutes) : texts.leavesNow(line);
  const isByTimetable = row && !row.report && row.time === departure.time;
  const basis = arrival?.status === 'live' ? [texts.live] : isByTimetable ? [texts.scheduled] : [];
  return {
    ...facts,
    title: purpose === 'walk' ? texts.walk(line) : leaves,
    body: [texts.leaves(clock, stop), ...basis].join(' '),
    url: followPath(stopCode, { lineCode, lineDir, time, runId: facts.runId }),
  };
}
