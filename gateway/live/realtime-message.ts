import bindings, { type transit_realtime as Realtime } from 'gtfs-realtime-bindings';
import type { Reports, StopReport, TimeReport, TripName, TripReport, VehicleReport } from '#transit/live/reports';
import type { Clock, Instant } from '#transit/time/units';
import { PlainError, reasonOf } from '../errors';
import { alertOf } from './realtime-alert';
import { instantOf, tripNameOf } from './realtime-fields';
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
const STOPPED_AT = 1;

/** Several sources can be handed one answer, which is slow to decode. */
const decoded = new WeakMap<Buffer, Reports>();

/** Reads one source's successive messages. */
export function createRealtimeReader(clock: Clock): (body: Buffer) => Reports {
  let last: { body: Buffer; message: Reports } | undefined;
  return (body) => {
    if (!last?.body.equals(body)) last = { body, message: decoded.get(body) ?? decode(body, clock()) };
    decoded.set(body, last.message);
    return last.message;
  };
}

function decode(body: Buffer, seenAt: Instant): Reports {
  const { header, entity } = parse(body);
  const statedAt = measuredTime(instantOf(header.timestamp), seenAt);
  const entities = (entity ?? []).filter(({ isDeleted }) => !isDeleted);
  return {
    statedAt,
    trips: entities.flatMap(({ tripUpdate }) => (tripUpdate ? reportOf(tripUpdate, statedAt) : [])),
    vehicles: entities.flatMap(({ id, vehicle }) => (vehicle && vehicleOf(id, vehicle, statedAt)) ?? []),
    alerts: entities.flatMap(({ alert }) => (alert ? alertOf(alert) : [])),
  };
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

/** A duplicate names the trip that it copies, which itself runs as planned. */
function ownNameOf(trip: Realtime.ITripDescriptor): TripName {
  const relation: number = trip.scheduleRelationship ?? 0;
  return { ...tripNameOf(trip), ...(relation === TRIP.duplicated && { tripId: undefined, startTime: undefined }) };
}

function vehicleOf(entityId: string, report: Realtime.IVehiclePosition, statedAt: Instant): VehicleReport | undefined {
  const { position, vehicle, trip, timestamp, stopId, currentStopSequence } = report;
  if (!position) return undefined;
  const status: number | undefined = report.currentStatus ?? undefined;
  return {
    id: vehicle?.id || entityId,
    trip: ownNameOf(trip ?? {}),
    lat: position.latitude,
    lng: position.longitude,
    // Many operators write 0 for a bearing that they do not know.
    bearing: position.bearing || undefined,
    measuredAt: Math.min(instantOf(timestamp) ?? statedAt, statedAt),
    stopId: stopId?.trim(),
    sequence: currentStopSequence ?? undefined,
    isStopped: status === STOPPED_AT,
  };
}

function reportOf({ trip, timestamp, delay, stopTimeUpdate }: Realtime.ITripUpdate, statedAt: Instant): TripReport {
  return {
    ...ownNameOf(trip),
    relation: TRIP_RELATIONS.get(trip.scheduleRelationship ?? 0) ?? 'scheduled',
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
