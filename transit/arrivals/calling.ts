// What sets a run apart from others that leave its platform: the stations that it skips, and the branch that it takes.
import type { Arrival } from '#contracts/arrivals';
import { complexOf } from '../catalog/complexes';
import { getOrAdd, sumBy } from '../collections';
import { metresBetween } from '../geo';
import { fold } from '../text';
import type { StationIndex } from '../timetable/model';
import { platformsOf, type Network, type Visit } from '../timetable/network';
import type { Departure } from './departure';
import { waysByHeading, type Onward, type Way } from './headings';

export type Calling = Pick<Arrival, 'via' | 'service'>;

/** An express skips at least so many stations, and the first of them is among the local's next few. */
const LEAST_SKIPPED = 2;
const SOON = 4;
/** A path this much longer is another route, and not the same track with more stops. */
const DETOUR = 1.5;
/** A few odd runs do not make all the others express. */
const LEAST_SHARE = 0.1;
/** Two paths are different branches if each has so many stations of its own. */
const LEAST_BRANCH = 2;

function outruns(network: Network, fast: readonly StationIndex[], slow: readonly StationIndex[]): boolean {
  const { stations } = network;
  const length = (path: readonly StationIndex[]): number =>
    sumBy(path.slice(1).entries(), ([before, one]) => metresBetween(stations[path[before]], stations[one]));
  let skipped = 0;
  let lastSlow = 0;
  for (let onFast = 1; onFast < fast.length && (skipped > 0 || lastSlow < SOON); onFast++) {
    // The two may meet again at different stations of one complex.
    const place = complexOf(network, fast[onFast]);
    const onSlow = slow.findIndex((station, at) => at > lastSlow && place.includes(station));
    // From a station that only it calls at, it is on a track of its own.
    if (onSlow < 0 || length(slow.slice(lastSlow, onSlow + 1)) > DETOUR * length(fast.slice(onFast - 1, onFast + 1)))
      break;
    skipped += onSlow - lastSlow - 1;
    lastSlow = onSlow;
  }
  return skipped >= LEAST_SKIPPED;
}

function serviceOf(
  network: Network,
  station: StationIndex,
  ahead: readonly StationIndex[],
  ways: readonly Way[],
): Calling['service'] {
  const paths = ways.flatMap((way) => (way.line.mode === 'bus' ? [] : way.paths));
  const own = [station, ...ahead];
  const runsWhere = (holds: (other: StationIndex[]) => boolean): number =>
    sumBy(paths, (path) => (holds([station, ...path.ahead]) ? path.runs : 0));
  if (runsWhere((other) => outruns(network, own, other)) >= LEAST_SHARE * runsWhere(() => true)) return 'express';
  return runsWhere((other) => outruns(network, other, own)) > 0 ? 'local' : undefined;
}

/** A station half-way along its own branch, where its line reaches the same place by another. */
function branchOf(network: Network, path: Onward, { paths }: Way): string | undefined {
  const only = (one: Onward, other: Onward): StationIndex[] => one.ahead.filter((stop) => !other.ahead.includes(stop));
  const rival = paths.find(
    (other) =>
      other.ahead.at(-1) === path.ahead.at(-1) &&
      other.runs >= LEAST_SHARE * path.runs &&
      Math.min(only(path, other).length, only(other, path).length) >= LEAST_BRANCH,
  );
  const own = rival && only(path, rival);
  return own && network.stations[own[own.length >> 1]].name;
}

/** The edition's word, until the stops named after that place are behind. */
function statedVia(network: Network, { pattern, position }: Visit): string | undefined {
  const { via } = network.patterns[pattern];
  if (via === undefined) return undefined;
  const last = platformsOf(network, network.patterns[pattern]).findLastIndex(({ station }) =>
    fold(network.stations[station].name).includes(fold(via)),
  );
  return last < 0 || last > position ? via : undefined;
}

const known = new WeakMap<Visit, Calling>();

export function callingOf(network: Network, station: StationIndex, departure: Departure): Calling {
  const { line, direction, scheduled, extra } = departure;
  const isOwn = (way: Way): boolean => way.line === line && way.direction === direction;
  const sameWay = (): Way[] | undefined =>
    line.mode === 'bus' ? undefined : waysByHeading(network, station).find((ways) => ways.some(isOwn));

  if (!scheduled) {
    const ways = sameWay();
    const calls = extra?.calls.map((call) => call.station) ?? [];
    return { service: ways && serviceOf(network, station, calls.slice(calls.indexOf(station) + 1), ways) };
  }
  const { visit } = scheduled;
  return getOrAdd(known, visit, () => {
    const ways = sameWay();
    const way = ways?.find(isOwn);
    const path = way?.paths.find((one) => one.visit === visit);
    const via = statedVia(network, visit);
    if (!ways || !way || !path) return { via };
    return { via: via ?? branchOf(network, path, way), service: serviceOf(network, station, path.ahead, ways) };
  });
}
