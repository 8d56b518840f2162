import { getOrAdd } from '#transit/collections';
import {
  stationOf,
  type DraftContinuation,
  type DraftRoute,
  type DraftStop,
  type DraftTransfer,
  type FeedDraft,
  type TransferScope,
} from '#transit/timetable/draft';
import { idIn } from './ids';
import { readTable, type FeedReader, type Row } from './table';
import type { Trips } from './trips';

const TIMED = '1';
const MINIMUM_TIME = '2';
const FORBIDDEN = '3';
const IN_SEAT = '4';
const NOT_IN_SEAT = '5';
const MAY_BE_MINUTES = 15;
/** The changes at a station grow with the square of the trips that have rules of their own there. */
const MOST_NAMED_TRIPS = 300;

export async function readTransfers(
  reader: FeedReader,
  stops: ReadonlyMap<string, DraftStop>,
  routes: ReadonlyMap<string, DraftRoute>,
  trips: Trips,
): Promise<Pick<FeedDraft, 'transfers' | 'continuations'>> {
  const transfers: DraftTransfer[] = [];
  const continuations: DraftContinuation[] = [];
  const namedTrips = new Map<DraftStop, Set<string>>();
  function scopeIn(row: Row, side: 'from' | 'to'): TransferScope | undefined {
    const trip = idIn(row, `${side}_trip_id`, trips);
    const route = idIn(row, `${side}_route_id`, reader.ids.routes);
    return trip !== '' ? { trip } : route !== '' ? { route } : undefined;
  }
  const isUnknown = ({ route, trip }: TransferScope = {}): boolean =>
    (trip !== undefined && !trips.has(trip)) || (route !== undefined && !routes.has(route));
  function hasRoom(stop: DraftStop, { trip }: TransferScope = {}): boolean {
    const named = getOrAdd(namedTrips, stationOf(stop), () => new Set<string>());
    if (trip !== undefined && named.size < MOST_NAMED_TRIPS) named.add(trip);
    return trip === undefined || named.has(trip);
  }

  await readTable(reader, 'transfers.txt', [], (row) => {
    const type = row.option('transfer_type');
    const arriving = scopeIn(row, 'from');
    const leaving = scopeIn(row, 'to');
    if (isUnknown(arriving) || isUnknown(leaving)) return row.drop('transfer of an unknown route or trip');
    if (type === IN_SEAT || type === NOT_IN_SEAT) {
      if (arriving?.trip === undefined || leaving?.trip === undefined)
        return row.drop('in-seat transfer that does not name both trips');
      return void continuations.push({ from: arriving.trip, to: leaving.trip, staysAboard: type === IN_SEAT });
    }
    const from = stops.get(idIn(row, 'from_stop_id', reader.ids.stops));
    const to = stops.get(idIn(row, 'to_stop_id', reader.ids.stops));
    if (!from || !to) return row.drop('transfer at an unknown stop');
    const stated = row.option('min_transfer_time');
    const seconds =
      type === FORBIDDEN ? null : /^\d{1,5}$/.test(stated) ? Number(stated) : type === TIMED ? 0 : undefined;
    if (type === MINIMUM_TIME && seconds === undefined) return row.drop('transfer with no valid min_transfer_time');
    if (type === MINIMUM_TIME && seconds && seconds <= MAY_BE_MINUTES)
      row.flag('min_transfer_time so short that it may be minutes, taken as seconds');
    if (!hasRoom(from, arriving) || !hasRoom(to, leaving))
      return row.drop(`transfer of a trip beyond the ${MOST_NAMED_TRIPS} that may have rules at one station`);
    transfers.push({ from, to, arriving, leaving, seconds });
  });
  return { transfers, continuations };
}
