// GTFS Fares v2.
import { getOrAdd } from '#transit/collections';
import type { Service } from '#transit/time/calendar';
import { DAY } from '#transit/time/units';
import type { DraftFares } from '#transit/timetable/draft';
import type { JoinRule, LegRule, Medium, ProductPrice, Timeframe, TransferRule } from '#transit/timetable/tariff';
import { amountIn, countIn, currencyIn, timeOf } from './cells';
import { idIn, readIds, recordIn, type KnownIds } from './ids';
import { readTable, type FeedReader, type Row } from './table';

const MEDIA: Partial<Record<string, Medium['kind']>> = {
  0: 'ticket',
  1: 'ticket',
  2: 'card',
  3: 'digital',
  4: 'digital',
};
const PAYS: Partial<Record<string, TransferRule['pays']>> = { 0: 'first', 1: 'both', 2: 'neither' };
const LIMITS: Partial<Record<string, Omit<NonNullable<TransferRule['limit']>, 'seconds'>>> = {
  0: { from: 'departure', to: 'arrival' },
  1: { from: 'departure', to: 'departure' },
  2: { from: 'arrival', to: 'departure' },
  3: { from: 'arrival', to: 'arrival' },
};

type FareIds = Record<'areas' | 'categories' | 'groups' | 'media' | 'networks' | 'products' | 'times', KnownIds>;

const readFareIds = async (reader: FeedReader, groups: KnownIds): Promise<FareIds> => ({
  areas: await readIds(reader, 'stop_areas.txt', 'area_id'),
  categories: await readIds(reader, 'rider_categories.txt', 'rider_category_id'),
  groups,
  media: await readIds(reader, 'fare_media.txt', 'fare_media_id'),
  networks: new Set([
    ...(await readIds(reader, 'routes.txt', 'network_id', ['route_id'])),
    ...(await readIds(reader, 'route_networks.txt', 'network_id')),
  ]),
  products: await readIds(reader, 'fare_products.txt', 'fare_product_id'),
  times: await readIds(reader, 'timeframes.txt', 'timeframe_group_id'),
});

/** A table's rows, but for those that `read` gives nothing for. */
async function rowsOf<T>(
  reader: FeedReader,
  file: string,
  required: string[],
  read: (row: Row) => T | undefined,
): Promise<T[]> {
  const rows: T[] = [];
  await readTable(reader, file, required, (row) => {
    const value = read(row);
    if (value !== undefined) rows.push(value);
  });
  return rows;
}

function dropped(row: Row, what: string): undefined {
  row.drop(what);
  return undefined;
}

/** Only those for the default category of rider, or for anyone. */
async function readPrices(reader: FeedReader, ids: FareIds): Promise<ProductPrice[]> {
  const usual = await rowsOf(reader, 'rider_categories.txt', ['rider_category_id'], (row) =>
    row.option('is_default_fare_category') === '1' ? row.get('rider_category_id') : undefined,
  );
  return rowsOf(reader, 'fare_products.txt', ['fare_product_id', 'amount', 'currency'], (row) => {
    const amount = amountIn(row, 'amount');
    const currency = currencyIn(row, 'currency');
    if (amount === undefined || !currency) return dropped(row, 'fare product with no valid amount and currency');
    if (!['', ...usual].includes(idIn(row, 'rider_category_id', ids.categories))) return undefined;
    return { product: row.get('fare_product_id'), medium: idIn(row, 'fare_media_id', ids.media), amount, currency };
  });
}

function legRuleIn(row: Row, ids: FareIds): LegRule | undefined {
  const priority = row.has('rule_priority') ? (countIn(row, 'rule_priority') ?? 0) : undefined;
  if (Number.isNaN(priority)) return dropped(row, 'leg rule whose priority is not a number');
  return {
    group: row.get('leg_group_id'),
    network: idIn(row, 'network_id', ids.networks),
    fromArea: idIn(row, 'from_area_id', ids.areas),
    toArea: idIn(row, 'to_area_id', ids.areas),
    fromTime: idIn(row, 'from_timeframe_group_id', ids.times),
    toTime: idIn(row, 'to_timeframe_group_id', ids.times),
    product: idIn(row, 'fare_product_id', ids.products),
    priority,
  };
}

function transferRuleIn(row: Row, ids: FareIds): TransferRule | undefined {
  const pays = PAYS[row.option('fare_transfer_type')];
  const seconds = countIn(row, 'duration_limit');
  const ends = LIMITS[row.option('duration_limit_type')];
  const mostTransfers = row.option('transfer_count') === '-1' ? undefined : countIn(row, 'transfer_count');
  if (!pays || [seconds, mostTransfers].includes(NaN) || (seconds !== undefined && !ends))
    return dropped(row, 'fare transfer rule with no valid type, count or duration');
  return {
    fromGroup: idIn(row, 'from_leg_group_id', ids.groups),
    toGroup: idIn(row, 'to_leg_group_id', ids.groups),
    product: idIn(row, 'fare_product_id', ids.products),
    pays,
    mostTransfers,
    limit: seconds === undefined || !ends ? undefined : { seconds, ...ends },
  };
}

function timeframeIn(row: Row, services: ReadonlyMap<string, Service>): Timeframe | undefined {
  const service = recordIn(row, 'service_id', services);
  const from = row.get('start_time') === '' ? 0 : timeOf(row, row.get('start_time'));
  const until = row.get('end_time') === '' ? DAY : timeOf(row, row.get('end_time'));
  if (!service || from === undefined || until === undefined)
    return dropped(row, 'timeframe with no valid service and times');
  return {
    group: row.get('timeframe_group_id'),
    from,
    until,
    days: { ...service, exceptions: [...service.exceptions] },
  };
}

/** Undefined if the feed has no leg rule. */
export async function readProducts(
  reader: FeedReader,
  services: ReadonlyMap<string, Service>,
): Promise<DraftFares | undefined> {
  // A rule with no group counts too, as a blank one.
  const groups = await readIds(reader, 'fare_leg_rules.txt', 'leg_group_id', ['fare_product_id']);
  if (groups.size === 0) return undefined;
  const ids = await readFareIds(reader, groups);
  const legRules = await rowsOf(reader, 'fare_leg_rules.txt', ['fare_product_id'], (row) => legRuleIn(row, ids));
  if (legRules.length === 0) return undefined;
  const areas = new Map<string, string[]>();
  await readTable(reader, 'stop_areas.txt', ['area_id', 'stop_id'], (row) => {
    getOrAdd(areas, idIn(row, 'stop_id', reader.ids.stops), (): string[] => []).push(row.get('area_id'));
  });
  const networkIn = (row: Row): [string, string] | undefined =>
    row.get('network_id') === '' ? undefined : [idIn(row, 'route_id', reader.ids.routes), row.get('network_id')];
  const networks = new Map([
    ...(await rowsOf(reader, 'routes.txt', [], networkIn)),
    ...(await rowsOf(reader, 'route_networks.txt', ['network_id', 'route_id'], networkIn)),
  ]);
  const products = {
    legRules,
    prices: await readPrices(reader, ids),
    media: await rowsOf(reader, 'fare_media.txt', ['fare_media_id'], (row): Medium | undefined => {
      const kind = MEDIA[row.option('fare_media_type')];
      if (!kind) return dropped(row, 'fare medium of an unknown type');
      return { id: row.get('fare_media_id'), name: row.get('fare_media_name') || undefined, kind };
    }),
    joinRules: await rowsOf(
      reader,
      'fare_leg_join_rules.txt',
      ['from_network_id', 'to_network_id'],
      (row): JoinRule => [
        idIn(row, 'from_network_id', ids.networks),
        idIn(row, 'to_network_id', ids.networks),
        idIn(row, 'from_stop_id', reader.ids.stops),
        idIn(row, 'to_stop_id', reader.ids.stops),
      ],
    ),
    transferRules: await rowsOf(reader, 'fare_transfer_rules.txt', ['fare_transfer_type'], (row) =>
      transferRuleIn(row, ids),
    ),
    timeframes: await rowsOf(reader, 'timeframes.txt', ['timeframe_group_id', 'service_id'], (row) =>
      timeframeIn(row, services),
    ),
  };
  return { tickets: [], products, areas, networks };
}
