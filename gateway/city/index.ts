import type { AccountsConfig } from '#contracts/accounts';
import { DEMO_BARRIERS } from '#editions/demo/network';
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
  // A feed given with --gtfs may be any city's.
  const barriers = loaded.origin === 'demo' ? DEMO_BARRIERS : settings.gtfs.length > 0 ? [] : settings.edition.barriers;
  const { timetable, ids } = buildTimetable(loaded.feeds, barriers);
  const network = indexNetwork(timetable);
  const shapeSources = loaded.feeds.map(({ readShapes }, feed) => ({ ids: ids[feed], read: readShapes }));
  return {
    network,
    shapes: shapesOnDemand(network, shapeSources, access.log),
    config: { ...configOf(settings, loaded, network), accounts },
    origin: loaded.origin,
    missingFeeds: loaded.missing,
    live: loaded.feeds.flatMap(({ live, names }, feed) => live.map((plan) => ({ plan, ids: ids[feed], names }))),
  };
}
