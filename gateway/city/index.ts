import type { AccountsConfig } from '#contracts/accounts';
import type { Shapes } from '#contracts/shapes';
import { indexNetwork } from '#transit/timetable/network';
import type { FeedAccess } from '../feeds/obtain';
import type { Settings } from '../settings';
import { compileFeeds } from './compile';
import { configOf, placesOf } from './config';
import type { City, CompiledCity, LivePlan } from './model';
import { feedSourcesOf } from './sources';

export function cityOf(settings: Settings, { compiled, shapes }: CompiledCity, accounts: AccountsConfig): City {
  const { timetable, ids, ...facts } = compiled;
  const network = indexNetwork(timetable);
  const sources = feedSourcesOf(settings);
  const config = { ...configOf(settings, compiled, network), accounts };
  let drawn: Promise<Shapes> | undefined;
  return {
    ...facts,
    network,
    shapes: () => (drawn ??= shapes()),
    config,
    places: placesOf(settings, config),
    live: network.feeds.flatMap(({ id }, feed) => {
      const source = sources.find((one) => one.id === id);
      const simulated: LivePlan = { id, protocol: 'simulated', carries: ['trips', 'vehicles', 'alerts'] };
      const plans = compiled.origin === 'demo' ? [simulated] : (source?.live ?? []);
      return plans.map((plan) => ({ plan, ids: ids[feed], names: source?.setup?.names }));
    }),
  };
}

/** Compiles a city here and now, for a program that serves nobody meanwhile. */
export async function loadCity(settings: Settings, access: FeedAccess, accounts: AccountsConfig): Promise<City> {
  const { city } = await compileFeeds({ settings }, access);
  if (!city) throw new Error('Nothing was compiled.');
  return cityOf(settings, city, accounts);
}
