import { metresBetween } from '../geo';
import type { LineIndex, StationIndex } from '../timetable/model';
import { boardingVisits, type Network } from '../timetable/network';

const WALK_TO_STATION_METRES = 200;

/**
 * By stop code, the lines that a rider can change to: rail within a short walk, then what leaves the stop itself.
 * Night and day lines do not meet, so neither lists the other's buses.
 */
export function connectionsOf(network: Network, line: LineIndex): Map<string, LineIndex[]> {
  const { stations, lines, patterns, platforms } = network;
  const isRail = (other: LineIndex): boolean => lines[other].mode !== 'bus';
  const linesAt = (station: StationIndex): LineIndex[] =>
    boardingVisits(network, station).map(({ pattern }) => patterns[pattern].line);
  const stationsOf = (some: LineIndex[]): Set<StationIndex> =>
    new Set(
      some
        .flatMap((one) => network.patternsByLine[one])
        .flatMap((pattern) => Array.from(patterns[pattern].platforms, (platform) => platforms[platform].station)),
    );
  const railStations = [...stationsOf([...lines.keys()].filter(isRail))];

  const entries = [...stationsOf([line])].map((station): [string, LineIndex[]] => {
    const near = railStations.filter(
      (other) => metresBetween(stations[station], stations[other]) <= WALK_TO_STATION_METRES,
    );
    const buses = linesAt(station).filter((other) => lines[other].isNight === lines[line].isNight);
    const others = [...new Set([...near.flatMap(linesAt).filter(isRail), ...buses])].filter((other) => other !== line);
    return [stations[station].code, others.sort((a, b) => Number(isRail(b)) - Number(isRail(a)) || a - b)];
  });
  return new Map(entries.filter(([, others]) => others.length > 0));
}
