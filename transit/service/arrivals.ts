import type { RequestOf } from '#contracts/api';
import type { Board, Boards, Nearby, StopBoard } from '#contracts/arrivals';
import { MOST_STOPS } from '#contracts/limits';
import type { LineTimetable } from '#contracts/line-timetable';
import type { Run } from '#contracts/run';
import { boardFor } from '../arrivals/board';
import type { Departure } from '../arrivals/departure';
import { weekOfDepartures } from '../arrivals/line-timetable';
import { runFor } from '../arrivals/run';
import { lineByCode, stationByCode, stationsCoded } from '../catalog/look-up';
import { stopsNear } from '../catalog/nearby';
import { modeOf } from '../catalog/stops';
import { liveAt, readLive, remarksOn, worstState } from '../live/reader';
import { DAY, fromIso, fromIsoDate, toIso, type Clock } from '../time/units';
import { localDay } from '../time/zone';
import type { StationIndex } from '../timetable/model';
import { otherZoneOf } from '../timetable/network';
import type { City } from './city';

const USUAL_RADIUS = 500;

type DeparturesRequest = Omit<RequestOf<'board'>, 'stopCode'>;

async function boardAt(
  { network, sources }: City,
  station: StationIndex,
  request: DeparturesRequest,
  clock: Clock,
): Promise<Omit<Board, 'currentTime'>> {
  const { limit, grace, by, dir } = request;
  const line = request.line === undefined ? undefined : network.lines[lineByCode(network, request.line)];
  const isAsked = (row: Departure): boolean =>
    (!line || row.line === line) && (dir === undefined || row.direction === Number(dir));
  const at = request.at === undefined ? undefined : fromIso(request.at);
  // No operator knows the times of another day, so none is asked.
  const isAboutToday = at === undefined || Math.abs(at - clock()) < DAY;
  const { liveState, live } = await readLive(isAboutToday ? sources : [], network, station);
  const stop = network.stations[station];
  live.push(...remarksOn(sources, stop.feed));
  const only = (line ?? dir) ? isAsked : undefined;
  const byDestination = by === 'destination';
  const rows = boardFor(network, { station, now: clock(), at, limit, grace, byDestination, only, live });
  return { stopCode: stop.code, timeZone: otherZoneOf(network, stop), liveState, ...rows };
}

export async function board(city: City, request: RequestOf<'board'>, clock: Clock): Promise<Board> {
  const own = await boardAt(city, stationByCode(city.network, request.stopCode), request, clock);
  return { currentTime: toIso(clock()), ...own };
}

async function boardsAt(
  city: City,
  stations: readonly StationIndex[],
  request: DeparturesRequest,
  clock: Clock,
): Promise<Boards> {
  const stops = await Promise.all(
    stations.map(async (station): Promise<StopBoard> => {
      const { name, postedCode } = city.network.stations[station];
      return {
        name,
        postedCode,
        mode: modeOf(city.network, station),
        ...(await boardAt(city, station, request, clock)),
      };
    }),
  );
  const readings = stops.flatMap(({ liveState: state }) => (state === 'none' ? [] : { state }));
  return { currentTime: toIso(clock()), liveState: worstState(readings), stops };
}

/** One stop that has gone must not cost a caller the others, so only a list with none is refused. */
export async function boards(city: City, request: RequestOf<'boards'>, clock: Clock): Promise<Boards> {
  const codes = request.stops.split(',').flatMap((code) => code.trim() || []);
  const known = codes.filter((code) => stationsCoded(city.network, code).length === 1);
  const stations = new Set((known.length > 0 ? known : codes).map((code) => stationByCode(city.network, code)));
  const notFound = codes.filter((code) => !known.includes(code));
  const found = await boardsAt(city, [...stations], request, clock);
  return { ...found, notFound: notFound.length > 0 ? notFound : undefined };
}

export async function nearby(city: City, request: RequestOf<'nearby'>, clock: Clock): Promise<Nearby> {
  const points = city.network.stations.map(({ lat, lng }, station) => ({ lat, lng, station }));
  const near = stopsNear(points, request, request.radius ?? USUAL_RADIUS).slice(0, MOST_STOPS);
  const stations = near.map(({ station }) => station);
  const found = await boardsAt(city, stations, request, clock);
  const stops = near.map(({ lat, lng, metres }, i) => ({
    ...found.stops[i],
    lat,
    lng,
    distanceMeters: Math.round(metres),
  }));
  return { ...found, stops };
}

export async function run(
  { network, sources, ridePaths }: City,
  request: RequestOf<'run'>,
  clock: Clock,
): Promise<Run> {
  const station = stationByCode(network, request.stopCode);
  const live = await liveAt({ network, sources }, station);
  return runFor(network, station, request, { now: clock(), live, ridePaths });
}

export function lineTimetable({ network }: City, request: RequestOf<'lineTimetable'>, clock: Clock): LineTimetable {
  return weekOfDepartures(network, {
    line: lineByCode(network, request.lineCode),
    station: stationByCode(network, request.stop),
    direction: request.dir === '0' ? 0 : 1,
    itineraryCode: request.it,
    firstDay: request.day === undefined ? localDay(clock(), network.timeZone) : fromIsoDate(request.day),
  });
}
