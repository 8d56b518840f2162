// A ride as the device stores it. It holds stops, times and walks, and never the rider's position.
import * as z from 'zod/mini';

const text = z.string();
const number = z.number();
const index = z.number().check(z.refine((value) => Number.isInteger(value) && value >= 0));
const atLeast = <T>(count: number, item: z.ZodMiniType<T>): z.ZodMiniType<T[]> =>
  z.array(item).check(z.minLength(count));

/** `time` is in seconds: when the vehicle leaves the first stop, and reaches any other. */
const stopSchema = z.looseObject({
  stopCode: text,
  name: text,
  lat: number,
  lng: number,
  time: number,
  timeZone: z.optional(text),
});
const turnSchema = z.looseObject({
  maneuver: z.literal(['DEPART', 'STRAIGHT', 'TURN_SLIGHT_LEFT', 'TURN_LEFT', 'TURN_SLIGHT_RIGHT', 'TURN_RIGHT']),
  name: z.optional(text),
  by: z.optional(z.literal(['steps', 'escalator', 'ramp', 'lift'])),
  distanceMeters: number,
  lat: number,
  lng: number,
});

/** One on real streets has its way and turns. The first walk's lack their beginning, and may be empty. */
const walkSchema = z.looseObject({
  seconds: number,
  metres: number,
  way: z.optional(z.looseObject({ encodedPolyline: text, turns: z.array(turnSchema) })),
});

/** The line that the vehicle runs as, from the stop with index `from`. */
const stretchSchema = z.looseObject({
  from: index,
  lineCode: text,
  lineNumber: text,
  color: text,
  textColor: text,
  lineDir: z.literal([0, 1]),
  headsign: text,
  runId: z.optional(text),
});

/** One vehicle, and the walk to it. */
const legSchema = z.looseObject({
  walk: walkSchema,
  stretches: atLeast(1, stretchSchema),
  stops: atLeast(2, stopSchema),
  platform: z.optional(text),
  polyline: text,
  /** The operator's last word on the times. */
  report: z.optional(z.looseObject({ measuredAt: number, liveSeconds: number })),
  /** It will not call where the rider gets on or off. */
  isCancelled: z.optional(z.boolean()),
});

export const PHASES = [
  'early',
  'leaveNow',
  'walking',
  'waiting',
  'riding',
  'gettingOff',
  'changing',
  'missed',
  'lastWalk',
  'arrived',
] as const;

const progressSchema = z.looseObject({
  phase: z.literal(PHASES),
  /** The vehicle that the rider is on, or is heading for. One past the last, once they have left it. */
  leg: index,
  /** When the phase began. */
  since: number,
  /** The rider has arrived only as far as the clock can tell. */
  isByClock: z.optional(z.boolean()),
  /** The stop of this leg at which the rider was last seen, and when. The clock counts from there. */
  seen: z.optional(z.looseObject({ stop: index, at: number })),
});

export const rideSchema = z.looseObject({
  /** Tells one ride from the next. */
  startedAt: number,
  legs: atLeast(1, legSchema),
  lastWalk: walkSchema,
  destination: z.looseObject({ placeId: text, mainText: text, lat: number, lng: number }),
  progress: progressSchema,
});

export type RideStop = z.infer<typeof stopSchema>;
export type RideWalk = z.infer<typeof walkSchema>;
export type Way = NonNullable<RideWalk['way']>;
export type Stretch = z.infer<typeof stretchSchema>;
export type RideLeg = z.infer<typeof legSchema>;
export type Phase = (typeof PHASES)[number];
export type Progress = z.infer<typeof progressSchema>;
export type Ride = z.infer<typeof rideSchema>;
