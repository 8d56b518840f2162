import type { Run, RunCall, RunQuery } from '#contracts/run';
import { badgeOf } from '../catalog/lines';
import { lineByCode } from '../catalog/look-up';
import { encodePath } from '../catalog/shapes/polyline';
import type { RidePaths } from '../catalog/shapes/ride-paths';
import { minBy } from '../collections';
import type { ExtraRun, LiveData } from '../live/model';
import { arrangementOf } from '../live/call-details';
import { Refusal } from '../refusal';
import { fromIso, MINUTE, toIso, type Instant, type Seconds } from '../time/units';
import type { StationIndex } from '../timetable/model';
import { boardingVisitsOfLine, otherZoneOf, runIdOf, runsOf, type Network, type Visit } from '../timetable/network';
import { departuresFrom } from './board';
import { platformOf, toArrival, type Departure } from './departure';
import { withRemarks } from './remarks';
import { isApproximate, scheduledDeparture } from './scheduled';
import { isRunning, updateOf } from './updated';

interface Sources {
  now: Instant;
  live: readonly LiveData[];
  ridePaths: RidePaths;
}

/** A run's call at one stop. `isInferred` if its time rests on a prediction for another. */
interface Call extends Departure {
  station: StationIndex;
  alights: boolean;
  dropOff?: RunCall['dropOff'];
  isAsked: boolean;
  isInferred?: boolean;
}

/** A bus with no id is known by its time. Further off than this, the nearest is more likely another. */
const SAME_BUS: Seconds = 5 * MINUTE;
/** Enough to reach across that span on a line that runs every minute. */
const ROWS = 12;

/** The whole run behind one of a station's departures. */
export function runFor(network: Network, station: StationIndex, query: RunQuery, sources: Sources): Run {
  const visits = boardingVisitsOfLine(network, station, lineByCode(network, query.line), Number(query.dir));
  const row = findDeparture(network, station, visits, query, sources);
  // A predicted bus that fits no scheduled run most likely takes the line's usual way.
  const visit = row?.scheduled?.visit ?? minBy(visits, (own) => -runsOf(network, [own]));
  const calls = row?.extra
    ? extraCalls(row, row.extra, station, sources.live)
    : row && visit && callsOf(network, row, visit, sources);
  if (!row || !calls)
    throw new Refusal(404, 'run_not_found', `Line ${query.line} has no such departure from this stop.`);

  const path =
    visit && !row.extra
      ? sources.ridePaths(visit.pattern, 0, network.patterns[visit.pattern].platforms.length - 1)
      : calls.map((call) => network.stations[call.station]);
  return {
    ...badgeOf(row.line),
    lineDir: row.direction,
    destination: row.destination,
    tripNumber: row.tripNumber,
    accessible: row.accessible,
    runId: toArrival(row, sources.now).runId,
    calls: calls
      .flatMap((call) => withRemarks(network, call.station, [call], sources.live, sources.now))
      .map((call) => toRunCall(network, call, sources.now)),
    position: calls.findIndex(({ isAsked }) => isAsked),
    polyline: encodePath(path),
    currentTime: toIso(sources.now),
  };
}

function findDeparture(
  network: Network,
  station: StationIndex,
  visits: readonly Visit[],
  query: RunQuery,
  { now, live }: Sources,
): Departure | undefined {
  const time = fromIso(query.time);
  const gapOf = (row: Departure): Seconds => Math.abs((query.run ? (row.scheduled ?? row) : row).time - time);
  const { code } = network.lines[lineByCode(network, query.line)];
  const rows = departuresFrom(network, { station, now, at: time - SAME_BUS, limit: ROWS, live }).filter(
    (row) => row.line.code === code && row.direction === Number(query.dir),
  );
  if (!query.run) {
    const near = rows.filter((row) => gapOf(row) <= SAME_BUS);
    return minBy(near, gapOf);
  }
  // A run that has left this stop is off its board, and still has stops to come.
  const own = minBy(timetabled(network, visits, query.run), gapOf);
  const isSame = ({ scheduled }: Departure): boolean =>
    scheduled?.runId === query.run && scheduled?.visit === own?.scheduled?.visit;
  return rows.find(isSame) ?? own;
}

/** A run's departures from these visits: two, if it passes the stop twice. */
export function timetabled(network: Network, visits: readonly Visit[], runId: string): Departure[] {
  const date = Number(/\.(\d{1,5})\./.exec(runId)?.[1]);
  if (Number.isNaN(date)) return [];
  return visits.flatMap((visit) => {
    const pattern = network.patterns[visit.pattern];
    const day = network.serviceDay(network.lines[pattern.line].feed, date);
    const run = pattern.runs.services.findIndex(
      (service, index) => Boolean(day.running[service]) && runIdOf(pattern, date, index) === runId,
    );
    return run < 0 ? [] : scheduledDeparture(network, visit, day, run);
  });
}

function extraCalls(row: Departure, run: ExtraRun, asked: StationIndex, live: readonly LiveData[]): Call[] {
  const { calls, measuredAt } = run;
  const { liveSeconds } = live.find(({ extraRuns }) => extraRuns?.get(asked)?.includes(run)) ?? live[0];
  return calls.map(({ station, platform, departure, pickup, dropOff, occupancy, isPlanned }, index) => ({
    ...row,
    station,
    platform: platform?.label,
    platformIndex: platform?.index,
    time: departure,
    alights: dropOff !== 'none' && index > 0,
    pickup: arrangementOf(pickup),
    dropOff: arrangementOf(dropOff),
    occupancy,
    isAsked: station === asked && departure === row.time,
    report: isPlanned ? undefined : { measuredAt, liveSeconds },
  }));
}

function callsOf(network: Network, row: Departure, visit: Visit, { live, now }: Sources): Call[] {
  const pattern = network.patterns[visit.pattern];
  const { platforms, profiles, runs, boards, alights } = pattern;
  const { scheduled } = row;
  const { arrivals, departures } = profiles[scheduled ? runs.profiles[scheduled.run] : 0];
  const start = (scheduled ?? row).time - departures[visit.position];

  const calls = Array.from(platforms, (platformIndex, position): Call => {
    const isAsked = position === visit.position;
    const side = position > visit.position ? 'arrival' : 'departure';
    const time = start + (side === 'arrival' ? arrivals : departures)[position];
    const call: Call = {
      ...row,
      station: network.platforms[platformIndex].station,
      ...platformOf(network, platformIndex, undefined),
      alights: alights[position] === 1,
      pickup: pattern.pickups?.[position] ?? undefined,
      dropOff: pattern.dropOffs?.[position] ?? undefined,
      occupancy: undefined,
      isAsked,
      time,
      report: row.report?.isCancelled ? undefined : row.report,
      scheduled: scheduled && {
        ...scheduled,
        time,
        approximate: isApproximate(pattern, scheduled.day, scheduled.run, position),
      },
    };
    // A prediction is for one stop. The others are taken to be as late as that one.
    if (!scheduled || scheduled.isGuess)
      return { ...call, time: time + row.time - (scheduled ?? row).time, isInferred: !isAsked };

    const update = updateOf({ pattern: visit.pattern, position }, scheduled.day.day, scheduled.run, live, now);
    if (!update) return { ...call, report: undefined };
    const word = update.calls[position];
    const { measuredAt, liveSeconds } = update;
    if (word.state === 'gone') return { ...call, time: Math.min(time, measuredAt - MINUTE), report: undefined };
    if (word.state === 'skipped')
      return { ...call, report: { measuredAt, liveSeconds, isCancelled: true, skipsStop: isRunning(update) } };
    const placed = {
      ...call,
      ...platformOf(network, platformIndex, word.platform),
      alights: call.alights && word.dropOff !== 'none',
      pickup: arrangementOf(word.pickup, call.pickup),
      dropOff: arrangementOf(word.dropOff, call.dropOff),
      occupancy: word.occupancy,
      report: undefined,
    };
    return word.state === 'predicted' ? { ...placed, time: word[side], report: { measuredAt, liveSeconds } } : placed;
  });
  return calls.filter((_, position) => boards[position] || alights[position]);
}

function toRunCall(network: Network, call: Call, now: Instant): RunCall {
  const { time, scheduledTime, status, skipsStop, occupancy, approximate, report } = toArrival(call, now);
  const station = network.stations[call.station];
  const platform = call.platformIndex === undefined ? undefined : network.platforms[call.platformIndex];
  const { lat, lng } = platform ?? station;
  return {
    stopCode: station.code,
    name: station.name,
    lat,
    lng,
    platform: call.platform,
    scheduledPlatform: call.scheduledPlatform,
    occupancy,
    alights: call.alights,
    pickup: call.pickup,
    dropOff: call.dropOff,
    phone: [call.pickup, call.dropOff].includes('phone') ? call.line.phone : undefined,
    timeZone: otherZoneOf(network, station),
    time,
    scheduledTime,
    status,
    skipsStop,
    report,
    approximate: approximate || call.isInferred === true,
  };
}
