import type { Arrangement } from '#contracts/common';
import type { Seconds } from '#transit/time/units';
import type { DraftCall, DraftStop } from '#transit/timetable/draft';
import { timeOf } from './cells';
import { isFlexible } from './flexible';
import { idIn, recordIn, type KnownIds } from './ids';
import type { StoredTrip } from './stored-trip';
import { readTable, type FeedReader, type Row } from './table';
import { textSharer, type Trips } from './trips';

const NOT_AVAILABLE = '1';
const ARRANGEMENTS = new Map<string, Arrangement>([
  ['2', 'phone'],
  ['3', 'driver'],
]);
/** Trips repeat each other in all but these, so the rest of most rows has been read before. */
const OWN_COLUMNS = ['trip_id', 'arrival_time', 'departure_time'];
const REMEMBERED_ROWS = 20_000;

function timeIn(row: Row, text: string): Seconds | null {
  const time = timeOf(row, text) ?? null;
  if (time === null && text !== '') row.repair('time that is not H:MM:SS, taken as blank');
  return time;
}

interface KnownRow {
  /** The code units of all but its own columns. */
  rest: number[];
  call: DraftCall;
  /** The one that followed it last time, which is tried before any look-up. */
  next?: KnownRow;
}

/** Gives a row's call, with its times still to be set; or nothing, having said why. */
function callReader(row: Row, stops: ReadonlyMap<string, DraftStop>, stopIds: KnownIds): () => DraftCall | undefined {
  const { cells } = row;
  const ownCells = OWN_COLUMNS.map(row.indexOf)
    .filter((index) => index >= 0)
    .sort((a, b) => a - b);
  const shared = textSharer();
  const known = new Map<string, KnownRow>();
  let last: KnownRow | undefined;
  function follow(own: KnownRow): DraftCall {
    if (last) last.next = own;
    last = own;
    return own.call;
  }

  return () => {
    if (last?.next && cells.isWithout(ownCells, last.next.rest)) return follow(last.next);
    const rest = cells.without(ownCells);
    const same = known.get(rest);
    if (same) return follow(same);

    const stop = stops.get(idIn(row, 'stop_id', stopIds));
    const sequence = Number(row.get('stop_sequence') || NaN);
    if (!stop || !Number.isFinite(sequence)) {
      row.drop(stop ? 'stop time whose stop_sequence is not a number' : 'stop time at an unknown stop');
      return undefined;
    }
    const pickup = row.option('pickup_type');
    const dropOff = row.option('drop_off_type');
    const call: DraftCall = {
      stop,
      sequence,
      arrival: 0,
      departure: 0,
      estimated: false,
      boards: pickup !== NOT_AVAILABLE,
      alights: dropOff !== NOT_AVAILABLE,
      headsign: shared(row.get('stop_headsign')),
    };
    if (ARRANGEMENTS.has(pickup)) call.pickup = ARRANGEMENTS.get(pickup);
    if (ARRANGEMENTS.has(dropOff)) call.dropOff = ARRANGEMENTS.get(dropOff);
    // A faulty row is reported each time.
    if (!/^\d*$/.test(pickup + dropOff) || stop.id !== row.get('stop_id')) return call;
    if (known.size >= REMEMBERED_ROWS) known.clear();
    const own = { rest: rest.split('').map((unit) => unit.charCodeAt(0)), call, next: undefined };
    // Copied, since a cut keeps all the text that it was cut from in memory.
    known.set(structuredClone(rest), own);
    return follow(own);
  };
}

/** Gives a function that adds the row, as it then stands, to its trip. */
function stopTimeReader(row: Row, trips: Trips, stops: ReadonlyMap<string, DraftStop>, stopIds: KnownIds): () => void {
  const { cells } = row;
  const [tripAt, arrivalAt, departureAt] = OWN_COLUMNS.map(row.indexOf);
  const readCall = callReader(row, stops, stopIds);
  // A trip's rows usually come together, and comparing its id costs less than looking it up.
  let tripId: string | undefined;
  let trip: StoredTrip | null | undefined;

  return () => {
    if (tripId === undefined || !cells.is(tripAt, tripId)) {
      trip = recordIn(row, 'trip_id', trips);
      // As it is defined, so that each row which spells it otherwise is reported.
      tripId = trip?.id ?? cells.at(tripAt);
    }
    if (trip === null) return;
    if (!trip) return row.drop('stop time of an unknown trip');
    const plainArrival = cells.timeAt(arrivalAt);
    if (plainArrival === undefined && cells.at(arrivalAt) === '' && isFlexible(row))
      return row.drop('stop time of a flexible service, which is not read');
    const call = readCall();
    if (!call) return;
    const arrival = plainArrival ?? timeIn(row, cells.at(arrivalAt));
    const departure =
      cells.timeAt(departureAt) ??
      (cells.at(departureAt) === cells.at(arrivalAt) ? arrival : timeIn(row, cells.at(departureAt)));
    call.arrival = arrival ?? departure ?? 0;
    call.departure = departure ?? arrival ?? 0;
    call.estimated = arrival === null && departure === null;
    trip.addCall(call);
  };
}

export async function readStopTimes(
  reader: FeedReader,
  trips: Trips,
  stops: ReadonlyMap<string, DraftStop>,
): Promise<void> {
  let read: (() => void) | undefined;
  await readTable(reader, 'stop_times.txt', ['trip_id', 'stop_id', 'stop_sequence'], (row) =>
    (read ??= stopTimeReader(row, trips, stops, reader.ids.stops))(),
  );
}
