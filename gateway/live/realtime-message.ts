import bindings, { type transit_realtime as Realtime } from 'gtfs-realtime-bindings';
import type { StopReport, TimeReport, TripReport } from '#transit/live/reports';
import { parseDay, parseTimeOfDay, type Clock, type Instant } from '#transit/time/units';
import { PlainError, reasonOf } from '../errors';
import type { TripMessage } from './polled-source';
import { measuredTime } from './source';

const { FeedMessage } = bindings.transit_realtime;

// By number, because the bindings predate DELETED and NEW.
const TRIP = { added: 1, cancelled: 3, duplicated: 6, deleted: 7, new: 8 };
const TRIP_RELATIONS = new Map<number, TripReport['relation']>([
  [TRIP.added, 'added'],
  [TRIP.cancelled, 'cancelled'],
  [TRIP.duplicated, 'added'],
  [TRIP.deleted, 'deleted'],
  [TRIP.new, 'added'],
]);
const STOP_RELATIONS = new Map<number, StopReport['relation']>([
  [1, 'skipped'],
  [2, 'noData'],
]);
/** Some operators write milliseconds. No time in seconds is this large. */
const MILLISECONDS_FROM = 1e11;

/** Several sources can be handed one answer, which is slow to decode. */
const decoded = new WeakMap<Buffer, TripMessage>();

/** Reads one source's successive messages. */
export function createRealtimeReader(clock: Clock): (body: Buffer) => TripMessage {
  let last: { body: Buffer; message: TripMessage } | undefined;
  return (body) => {
    if (!last?.body.equals(body)) last = { body, message: decoded.get(body) ?? decode(body, clock()) };
    decoded.set(body, last.message);
    return last.message;
  };
}

function decode(body: Buffer, seenAt: Instant): TripMessage {
  const { header, entity } = parse(body);
  const statedAt = measuredTime(instantOf(header.timestamp), seenAt);
  const updates = (entity ?? []).flatMap(({ isDeleted, tripUpdate }) => (isDeleted ? [] : (tripUpdate ?? [])));
  return { statedAt, reports: updates.map((update) => reportOf(update, statedAt)) };
}

function parse(body: Buffer): Realtime.IFeedMessage {
  if (body.length === 0) throw new PlainError('the answer is empty');
  try {
    // As a plain object, a field that was not sent is absent rather than zero.
    return FeedMessage.toObject(FeedMessage.decode(body), { longs: Number }) as Realtime.IFeedMessage;
  } catch (error) {
    throw new PlainError(`the answer is not GTFS-Realtime (${reasonOf(error)})`);
  }
}

function instantOf(value: unknown): Instant | undefined {
  if (typeof value !== 'number' || value <= 0) return undefined;
  return value >= MILLISECONDS_FROM ? Math.floor(value / 1000) : value;
}

function reportOf({ trip, timestamp, delay, stopTimeUpdate }: Realtime.ITripUpdate, statedAt: Instant): TripReport {
  const relation: number = trip.scheduleRelationship ?? 0;
  // A duplicate names the trip that it copies, which itself runs as planned.
  const isCopy = relation === TRIP.duplicated;
  return {
    relation: TRIP_RELATIONS.get(relation) ?? 'scheduled',
    tripId: isCopy ? undefined : trip.tripId?.trim() || undefined,
    routeId: trip.routeId?.trim(),
    direction: trip.directionId === 0 || trip.directionId === 1 ? trip.directionId : undefined,
    startDay: parseDay(trip.startDate ?? ''),
    startTime: isCopy ? undefined : parseTimeOfDay(trip.startTime ?? ''),
    measuredAt: Math.min(instantOf(timestamp) ?? statedAt, statedAt),
    delay: delay ?? undefined,
    stops: (stopTimeUpdate ?? []).map((stop) => ({
      relation: STOP_RELATIONS.get(stop.scheduleRelationship ?? 0) ?? 'scheduled',
      sequence: stop.stopSequence ?? undefined,
      stopId: stop.stopId?.trim(),
      arrival: timeOf(stop.arrival),
      departure: timeOf(stop.departure),
    })),
  };
}

const timeOf = (event: Realtime.TripUpdate.IStopTimeEvent | null | undefined): TimeReport | undefined =>
  event ? { time: instantOf(event.time), delay: event.delay ?? undefined } : undefined;
