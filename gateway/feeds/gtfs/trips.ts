import type { Direction } from '#contracts/common';
import { getOrAdd } from '#transit/collections';
import { outerDays, type Service } from '#transit/time/calendar';
import type { Seconds } from '#transit/time/units';
import type { DraftRoute, DraftTrip } from '#transit/timetable/draft';
import { PlainError } from '../../errors';
import { LIMITS } from '../limits';
import { CallStore } from './call-store';
import { labelIn, timeOf } from './cells';
import { headwayReader } from './headways';
import { idIn, recordIn } from './ids';
import { ACCESSIBILITY } from './stops';
import { StoredTrip } from './stored-trip';
import { readTable, type FeedReader, type Row } from './table';

/** By id. A trip that was dropped is null, so that its stop times are not reported a second time. */
export type Trips = Map<string, StoredTrip | null>;

const DIRECTIONS = new Map<string, Direction>([
  ['0', 0],
  ['1', 1],
]);
/** Short, and with a digit. Some feeds put the line's two ends in `trip_short_name` instead. */
const TRIP_NUMBER = /^(?=.*\p{Nd}).{1,16}$/u;
/** Shorter headways are mistakes, and would multiply a trip without end. */
const SHORTEST_HEADWAY: Seconds = 20;

/** Gives equal texts as one string. Each cell is otherwise its own, and keeps the text that it was cut from in memory. */
export function textSharer(): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => text && getOrAdd(known, text, () => text);
}

export async function readTrips(
  reader: FeedReader,
  routes: ReadonlyMap<string, DraftRoute>,
  services: ReadonlyMap<string, Service>,
): Promise<Trips> {
  const trips: Trips = new Map();
  const store = new CallStore();
  const shared = textSharer();
  const running = new Set([...services.values()].filter((service) => outerDays(service).length > 0));
  function drop(row: Row, id: string, what: string): void {
    trips.set(id, null);
    row.drop(what);
  }
  await readTable(reader, 'trips.txt', ['route_id', 'service_id', 'trip_id'], (row) => {
    const id = row.get('trip_id');
    const route = routes.get(idIn(row, 'route_id', reader.ids.routes));
    const service = recordIn(row, 'service_id', services);
    if (trips.has(id)) return row.drop('trip whose id was already used');
    if (!route) return drop(row, id, 'trip of an unknown route');
    if (!service) return drop(row, id, 'trip of an unknown service');
    if (!running.has(service)) return drop(row, id, 'trip that runs on no day');
    const direction = DIRECTIONS.get(row.option('direction_id'));
    const headsign = shared(row.get('trip_headsign'));
    const block = row.get('block_id') || undefined;
    const shape = shared(row.get('shape_id')) || undefined;
    const number = TRIP_NUMBER.exec(labelIn(row, 'trip_short_name'))?.[0];
    const accessible = ACCESSIBILITY.get(row.option('wheelchair_accessible'));
    const trip = {
      id,
      route,
      service,
      direction,
      headsign,
      number: number === route.number ? undefined : number,
      accessible,
      block,
      shape,
    };
    trips.set(id, new StoredTrip(store, trip));
  });
  return trips;
}

export async function readFrequencies(reader: FeedReader, trips: Trips): Promise<void> {
  const faulty = new Set<DraftTrip>();
  const headwayIn = await headwayReader(reader);
  let runs = 0;
  await readTable(reader, 'frequencies.txt', ['trip_id', 'start_time', 'end_time', 'headway_secs'], (row) => {
    const trip = recordIn(row, 'trip_id', trips);
    const from = timeOf(row, row.get('start_time'));
    const until = timeOf(row, row.get('end_time'));
    if (trip === null) return;
    if (!trip) return row.drop('frequency of an unknown trip');
    const every = headwayIn(row, trip.route.mode);
    if (
      from === undefined ||
      until === undefined ||
      until <= from ||
      !Number.isFinite(every) ||
      every < SHORTEST_HEADWAY
    ) {
      faulty.add(trip);
      return row.drop('frequency with no valid period or headway');
    }
    if (trip.headways.some((other) => other.from === from && other.until === until))
      return row.drop('frequency whose period was already given');
    if ((runs += Math.ceil((until - from) / every)) > LIMITS.headwayRuns) {
      throw new PlainError(
        `frequencies.txt expands to over the limit of ${LIMITS.headwayRuns.toLocaleString('en')} runs`,
      );
    }
    trip.headways.push({ from, until, every, exact: row.option('exact_times') === '1' });
  });
  // Such a trip's own times are only a template, and must not show as a departure.
  for (const trip of faulty) if (trip.headways.length === 0) trips.set(trip.id, null);
}
