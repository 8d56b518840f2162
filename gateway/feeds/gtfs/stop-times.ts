import type { Arrangement } from '#contracts/common';
import type { Seconds } from '#transit/time/units';
import type { DraftCall, DraftStop } from '#transit/timetable/draft';
import { addCall, type StoredTrip } from './call-store';
import { timeOf } from './cells';
import { isFlexible } from './flexible';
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
  rest: string;
  call: DraftCall;
  /** The one that followed it last time, which is tried before any look-up. */
  next?: KnownRow;
}

/** Gives a row's call, with its times still to be set; or nothing, having said why. */
function callReader(stops: ReadonlyMap<string, DraftStop>): (row: Row) => DraftCall | undefined {
  const shared = textSharer();
  const known = new Map<string, KnownRow>();
  let last: KnownRow | undefined;
  function follow(own: KnownRow): DraftCall {
    if (last) last.next = own;
    last = own;
    return own.call;
  }

  return (row) => {
    const rest = row.without(OWN_COLUMNS);
    const same = last?.next?.rest === rest ? last.next : known.get(rest);
    if (same) return follow(same);

    const stop = stops.get(row.get('stop_id'));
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
    if (!/^\d*$/.test(pickup + dropOff)) return call;
    if (known.size >= REMEMBERED_ROWS) known.clear();
    // Copied, since a cut keeps all the text that it was cut from in memory.
    const own = { rest: structuredClone(rest), call, next: undefined };
    known.set(own.rest, own);
    return follow(own);
  };
}

export async function readStopTimes(
  reader: FeedReader,
  trips: Trips,
  stops: ReadonlyMap<string, DraftStop>,
): Promise<void> {
  const callIn = callReader(stops);
  // A trip's rows usually come together, and comparing its id costs less than looking it up.
  let tripId: string | undefined;
  let trip: StoredTrip | null | undefined;

  await readTable(reader, 'stop_times.txt', ['trip_id', 'stop_id', 'stop_sequence'], (row) => {
    const id = row.get('trip_id');
    if (id !== tripId) {
      tripId = id;
      trip = trips.get(id);
    }
    if (trip === null) return;
    if (!trip) return row.drop('stop time of an unknown trip');
    const arrivalText = row.get('arrival_time');
    if (arrivalText === '' && isFlexible(row)) return row.drop('stop time of a flexible service, which is not read');
    const call = callIn(row);
    if (!call) return;
    const departureText = row.get('departure_time');
    const arrival = timeIn(row, arrivalText);
    const departure = departureText === arrivalText ? arrival : timeIn(row, departureText);
    call.arrival = arrival ?? departure ?? 0;
    call.departure = departure ?? arrival ?? 0;
    call.estimated = arrival === null && departure === null;
    addCall(trip, call);
  });
}
