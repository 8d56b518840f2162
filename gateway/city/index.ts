import { DEMO_BARRIERS } from '#editions/demo/network';
import type { AccountsConfig } from '#contracts/accounts';
import { buildTimetable } from '#transit/timetable/build';
import { indexNetwork } from '#transit/timetable/network';
import type { FeedAccess } from '../feeds/obtain';
import type { Settings } from '../settings';
import { configOf } from './config';
import { loadFeeds } from './load-feeds';
import type { City } from './model';
import { shapesOnDemand } from './shapes';

export async function loadCity(settings: Settings, access: FeedAccess, accounts: AccountsConfig): Promise<City> {
  const loaded = await loadFeeds(settings, access);
  const isDemo = loaded.origin === 'demo';
  // A feed given with --gtfs may be any city's.
  const edition = isDemo || settings.gtfs.length === 0 ? settings.edition : undefined;
  const { timetable, ids } = buildTimetable(loaded.feeds, isDemo ? DEMO_BARRIERS : edition?.barriers);
  const network = indexNetwork(timetable);
  const shapeSources = loaded.feeds.map(({ readShapes }, feed) => ({ ids: ids[feed], read: readShapes }));
  return {
    network,
    shapes: shapesOnDemand(network, shapeSources, access.log),
    places: edition?.places ?? [],
    config: { ...configOf(settings, loaded, network), accounts },
    origin: loaded.origin,
    missingFeeds: loaded.missing,
    live: loaded.feeds.flatMap(({ live, names }, feed) => live.map((plan) => ({ plan, ids: ids[feed], names }))),
  };
}
