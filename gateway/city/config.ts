import type { StopSummary } from '#contracts/catalog';
import type { EditionConfig } from '#contracts/edition';
import { DEMO_NAME, DEMO_POPULAR_STOPS } from '#editions/demo/network';
import { stopSummaryOf } from '#transit/catalog/lines';
import { boundsOf } from '#transit/geo';
import { slug } from '#transit/text';
import type { StationIndex } from '#transit/timetable/model';
import { runsOf, type Network } from '#transit/timetable/network';
import type { Settings } from '../settings';
import { VERSION } from '../version';
import type { LoadedFeeds } from './model';

const POPULAR_COUNT = 5;

/** What the web app is told: the edition's own identity, or one drawn from the network when that is not the edition's. */
export function configOf({ edition, gtfs }: Settings, { origin, feeds }: LoadedFeeds, network: Network): EditionConfig {
  const { cityId, languages } = edition;
  const isDemo = origin === 'demo';
  const credits = feeds.flatMap((feed) => feed.credit ?? []);
  const common = { cityId, languages, isDemo, credits, timeZone: network.timeZone, version: VERSION };
  if (!isDemo && gtfs.length === 0) {
    const { name, center, bounds, popularPlaces } = edition;
    const popularStops = popularAmong(network, edition.popularStops);
    return { ...common, storageId: cityId, name, center, bounds, popularPlaces, popularStops };
  }

  const bounds = boundsOf(network.stations);
  const name = isDemo ? DEMO_NAME : network.feeds[0].name;
  return {
    ...common,
    storageId: isDemo ? 'demo' : `gtfs-${slug(name)}`,
    name,
    center: { lat: (bounds.south + bounds.north) / 2, lng: (bounds.west + bounds.east) / 2 },
    bounds,
    popularPlaces: [],
    popularStops: popularAmong(network, isDemo ? DEMO_POPULAR_STOPS : []),
  };
}

/** Those of the codes that the network has; failing that, its busiest stops. */
function popularAmong(network: Network, codes: readonly string[]): StopSummary[] {
  const listed = codes.flatMap((code) => network.findStation(code) ?? []);
  return (listed.length > 0 ? listed : busiest(network)).map((station) => stopSummaryOf(network.stations[station]));
}

function busiest(network: Network): StationIndex[] {
  const runs = network.visitsByStation.map((visits) => runsOf(network, visits));
  return [...runs.keys()].sort((a, b) => runs[b] - runs[a]).slice(0, POPULAR_COUNT);
}
