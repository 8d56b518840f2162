import { getOrAdd, groupBy, minBy } from '../collections';
import { metresBetween, offsetBetween } from '../geo';
import { fold } from '../text';
import { NO_TRANSFER, type Station, type StationIndex } from '../timetable/model';
import { namesAgree } from '../timetable/names';
import { boardingVisits, type Network } from '../timetable/network';

const METRES = {
  /** A feed says itself what is one station, so two of its names must be very close: Manhattan has five "23 St". */
  sameFeed: 150,
  otherFeed: 300,
  /** So that a chain of transfers does not make a whole town centre one place. */
  across: 500,
  around: 250,
  /** How far apart two feeds may place one pole. */
  pole: 100,
};
const MOST_AROUND = 8;

type Pair = [StationIndex, StationIndex];

const isStation = (network: Network, station: StationIndex): boolean =>
  network.visitsByStation[station].some(
    ({ pattern }) => network.lines[network.patterns[pattern].line].mode !== 'bus',
  ) || network.idleLines.some(({ mode, stations }) => mode !== 'bus' && stations.includes(station));

function namesakes({ stations }: Network, among: readonly StationIndex[]): Pair[] {
  const northwards = among.toSorted((a, b) => stations[a].lat - stations[b].lat);
  const pairs: Pair[] = [];
  northwards.forEach((one, rank) => {
    for (let later = rank + 1; later < northwards.length; later++) {
      const a = stations[one];
      const b = stations[northwards[later]];
      if (offsetBetween(a, b).north > METRES.otherFeed) break;
      const areOne =
        a.feed === b.feed
          ? metresBetween(a, b) <= METRES.sameFeed && fold(a.name) === fold(b.name)
          : metresBetween(a, b) <= METRES.otherFeed && namesAgree(a.name, b.name);
      if (areOne) pairs.push([one, northwards[later]]);
    }
  });
  return pairs;
}

/** Where a city's buses come in several feeds, a pole that they share is in each, under its one number. */
function sharedPoles({ stations }: Network, busStops: readonly StationIndex[]): Pair[] {
  const isShared = (a: Station, b: Station): boolean => a.feed < b.feed && metresBetween(a, b) <= METRES.pole;
  return [...groupBy(busStops, (stop) => stations[stop].postedCode).values()].flatMap((same) =>
    same.flatMap((a) => same.filter((b) => isShared(stations[a], stations[b])).map((b): Pair => [a, b])),
  );
}

function findComplexes(network: Network): Map<StationIndex, StationIndex[]> {
  const { stations, platforms, transfers } = network;
  const rail = new Set([...stations.keys()].filter((station) => isStation(network, station)));
  const metres = ([a, b]: Pair): number => metresBetween(stations[a], stations[b]);
  const linked = transfers
    .filter(([, , seconds]) => seconds !== NO_TRANSFER)
    .map(([from, to]): Pair => [platforms[from].station, platforms[to].station])
    .filter(([a, b]) => a !== b && rail.has(a) && rail.has(b));

  const busStops = [...stations.keys()].filter((station) => !rail.has(station));
  const pairs = [...linked, ...namesakes(network, [...rail]), ...sharedPoles(network, busStops)];

  const complexes = new Map<StationIndex, StationIndex[]>();
  for (const pair of pairs.sort((a, b) => metres(a) - metres(b))) {
    const [ours, theirs] = pair.map((station) => complexes.get(station) ?? [station]);
    if (ours === theirs || ours.some((a) => theirs.some((b) => metres([a, b]) > METRES.across))) continue;
    const members = [...ours, ...theirs].sort((a, b) => a - b);
    for (const member of members) complexes.set(member, members);
  }
  return complexes;
}

const known = new WeakMap<Network, Map<StationIndex, StationIndex[]>>();

const byMember = (network: Network): Map<StationIndex, StationIndex[]> =>
  getOrAdd(known, network, () => findComplexes(network));

/** Stations that are one place to a rider: their feed links them, they have one name and stand together, or they are one pole. */
export const complexesOf = (network: Network): StationIndex[][] => [...new Set(byMember(network).values())];

/** The station itself is among them. */
export const complexOf = (network: Network, station: StationIndex): StationIndex[] =>
  byMember(network).get(station) ?? [station];

/** The stops just outside a station, nearest first. Where there are too many, those that add the most lines. */
export function stopsAround(network: Network, station: StationIndex): { station: StationIndex; metres: number }[] {
  if (!isStation(network, station)) return [];
  const { stations, patterns } = network;
  const members = complexOf(network, station);
  const near = [...stations.keys()].flatMap((other) => {
    const metres = Math.min(...members.map((member) => metresBetween(stations[member], stations[other])));
    if (metres > METRES.around || members.includes(other)) return [];
    const ways = boardingVisits(network, other).map(({ pattern }) => patterns[pattern]);
    return { station: other, metres, ways: [...new Set(ways.map(({ line, direction }) => `${line}/${direction}`))] };
  });

  const covered = new Set<string>();
  const added = ({ ways }: (typeof near)[number]): number => ways.filter((way) => !covered.has(way)).length;
  const chosen: typeof near = [];
  while (chosen.length < MOST_AROUND) {
    const best = minBy(near, (stop) => (METRES.around + stop.metres) / added(stop));
    if (!best) break;
    chosen.push(best);
    for (const way of best.ways) covered.add(way);
  }
  return chosen.sort((a, b) => a.metres - b.metres);
}
