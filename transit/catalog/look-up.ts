import { getOrAdd } from '../collections';
import { Refusal } from '../refusal';
import { findByCode, prefixed } from '../timetable/codes';
import type { LineIndex, StationIndex } from '../timetable/model';
import type { Network } from '../timetable/network';

type StationsByCode = Map<string, StationIndex[]>;

const otherCodes = new WeakMap<Network, StationsByCode[]>();

/** The codes that riders read on poles and platforms, the surest kind first. */
function otherCodesOf({ stations, feeds }: Network): StationsByCode[] {
  const ofPlatforms: StationsByCode = new Map();
  const posted: StationsByCode = new Map();
  const postedOnPlatforms: StationsByCode = new Map();
  stations.forEach(({ feed, postedCode, platformCodes = [] }, station) => {
    const note = (kind: StationsByCode, code: string): void =>
      void getOrAdd(kind, code, (): StationIndex[] => []).push(station);
    note(posted, postedCode);
    for (const code of platformCodes) {
      note(ofPlatforms, prefixed(feeds[feed].prefix, code));
      note(postedOnPlatforms, code);
    }
  });
  return [ofPlatforms, posted, postedOnPlatforms];
}

/** The stations that a code may mean: its own, else that of a platform, else those that have it behind a prefix. */
export function stationsCoded(network: Network, code: string): StationIndex[] {
  const own = network.findStation(code);
  if (own !== undefined) return [own];
  const kinds = getOrAdd(otherCodes, network, () => otherCodesOf(network));
  return kinds.map((kind) => findByCode(kind, code)).find((stations) => stations !== undefined) ?? [];
}

export function stationByCode(network: Network, code: string): StationIndex {
  const stations = stationsCoded(network, code);
  if (stations.length === 1) return stations[0];
  const named = stations.map((station) => `${network.stations[station].code} (${network.stations[station].name})`);
  const message =
    stations.length === 0 ? `There is no stop ${code}.` : `Several stops have the code ${code}: ${named.join(', ')}.`;
  throw new Refusal(404, 'stop_not_found', message);
}

export function lineByCode(network: Network, code: string): LineIndex {
  const line = network.findLine(code);
  if (line === undefined) throw new Refusal(404, 'line_not_found', `There is no line ${code}.`);
  return line;
}
