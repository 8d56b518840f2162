import type { StopInfo, StopList, StopRecord } from '#contracts/catalog';
import type { Mode } from '#contracts/common';
import { getOrAdd, groupBy, minBy } from '../collections';
import { toMetre } from '../geo';
import { compareNames } from '../text';
import type { Line, Station, StationIndex } from '../timetable/model';
import { boardingVisits, destinationAt, operatorOf, otherZoneOf, runsOf, type Network } from '../timetable/network';
import { otherNamesOf } from '../timetable/translations';
import { complexesOf, complexOf, stopsAround } from './complexes';
import { badgeOf, lineSummaryOf, stopSummaryOf } from './lines';
import { typeCodeOf } from './modes';
import { areSamePlace } from './same-place';

type ServedStation = Station & { index: StationIndex; lines: Line[]; idleLines: Line[]; mode: Mode };

function served(network: Network, station: StationIndex): ServedStation {
  const indexes = new Set(network.visitsByStation[station].map((visit) => network.patterns[visit.pattern].line));
  const lines = [...indexes].sort((a, b) => a - b).map((line) => network.lines[line]);
  const idleLines = network.idleLines.filter(({ stations }) => stations.includes(station));
  // A station where a replacement bus also calls is still a station.
  return {
    ...network.stations[station],
    index: station,
    lines,
    idleLines,
    mode: [...lines, ...idleLines].find((line) => line.mode !== 'bus')?.mode ?? 'bus',
  };
}

export const modeOf = (network: Network, station: StationIndex): Mode => served(network, station).mode;

/** The agency with the most lines there. */
function mainOperatorOf(network: Network, { lines, feed }: ServedStation): string {
  const byOperator = groupBy(lines, (line) => operatorOf(network, line));
  return minBy(byOperator, ([, own]) => -own.length)?.[0] ?? network.feeds[feed].name;
}

function placeCodeOf(network: Network, station: StationIndex): string | undefined {
  const members = complexOf(network, station);
  return members.length > 1 ? network.stations[members[0]].code : undefined;
}

export function describeStop(network: Network, index: StationIndex): StopInfo {
  const station = served(network, index);
  const connections = [...network.stations.keys()]
    .filter((other) => other !== index && areSamePlace(station, { ...network.stations[other], mode: station.mode }))
    .map((other) => served(network, other))
    .filter((other) => areSamePlace(station, other));
  const idle = station.idleLines.map((line) => lineSummaryOf(network, line));
  const complex = complexOf(network, index)
    .filter((other) => other !== index)
    .map((other) => served(network, other))
    .map((other) => ({
      ...stopSummaryOf(other),
      mode: other.mode,
      lines: [...other.lines, ...other.idleLines].map(badgeOf),
    }));
  const around = stopsAround(network, index).map(({ station: other, metres }) => ({
    stopCode: network.stations[other].code,
    distanceMeters: Math.round(metres),
    placeCode: placeCodeOf(network, other),
  }));
  return {
    ...stopSummaryOf(station),
    postedCode: station.postedCode,
    mode: station.mode,
    operator: mainOperatorOf(network, station),
    zone: station.zone,
    accessible: station.accessible,
    timeZone: otherZoneOf(network, station),
    lines: station.lines.map((line) => lineSummaryOf(network, line)),
    linesWithoutTimetable: idle.length > 0 ? idle : undefined,
    connections: connections.map((other) => ({
      ...stopSummaryOf(other),
      operator: mainOperatorOf(network, other),
      lines: [...other.lines, ...other.idleLines].map(badgeOf),
    })),
    complex: complex.length > 0 ? complex : undefined,
    around: around.length > 0 ? around : undefined,
  };
}

function commonestDestinations(network: Network, station: StationIndex): string[] {
  return [...groupBy(boardingVisits(network, station), (visit) => destinationAt(network, visit))]
    .sort(([, a], [, b]) => runsOf(network, b) - runsOf(network, a))
    .slice(0, 2)
    .map(([destination]) => destination);
}

/** Every stop, by type and then by name. */
export function listStops(network: Network, typeCode?: string): StopList {
  const all = getOrAdd(records, network, () => recordsOf(network));
  const complexes = complexesOf(network).map((members) => members.map((member) => network.stations[member].code));
  // Any other kind of code is an id inside the feed, which no rider has seen.
  const platformCodes = network.stations
    .map(({ code, platformCodes: own = [] }): [string, string[]] => [code, own.filter((one) => /^\d+$/.test(one))])
    .filter(([, numbers]) => numbers.length > 0);
  return {
    stops: all.filter((record) => typeCode === undefined || record[6] === typeCode),
    complexes: complexes.length > 0 ? complexes : undefined,
    platformCodes: platformCodes.length > 0 ? platformCodes : undefined,
  };
}

/** A city's lists and posters are all made from these, which take a large one a second. */
const records = new WeakMap<Network, StopRecord[]>();

function recordsOf(network: Network): StopRecord[] {
  const stops = [...network.stations.keys()]
    .map((index) => served(network, index))
    .sort((a, b) => compareNames(typeCodeOf(a.mode), typeCodeOf(b.mode)) || compareNames(a.name, b.name))
    .map(({ index, code, name, lat, lng, lines, mode, postedCode }): StopRecord => [
      code,
      name,
      toMetre(lat),
      toMetre(lng),
      lines.map((line) => line.number),
      lines.some((line) => line.isNight),
      typeCodeOf(mode),
      lines.map((line) => line.code),
      postedCode,
      mode === 'bus' ? commonestDestinations(network, index) : [],
    ]);
  for (const record of stops) {
    const otherNames = otherNamesOf(network.dictionaries, 'stops', record[0]);
    if (otherNames) record[10] = otherNames;
  }
  return stops;
}
