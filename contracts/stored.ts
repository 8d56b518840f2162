// The small build of zod, because these schemas are in the web app's first chunk.
import * as z from 'zod/mini';

// Objects are loose, so that a field added by a later release survives a visit with this one.
const text = z.string().check(z.minLength(1));
const color = z.string().check(z.regex(/^#[0-9a-f]{6}$/i));

export const stopFavouriteSchema = z.looseObject({
  stopCode: text,
  /** The rider's alias. */
  name: text,
  /** What the stop is, by which it can be found again when codes change. Filled in when the stop is next seen. */
  stopName: z.optional(z.string()),
  lat: z.optional(z.number()),
  lng: z.optional(z.number()),
  towards: z.optional(z.array(z.string())),
});
export const lineFavouriteSchema = z.looseObject({
  lineCode: text,
  favName: text,
  lineNumber: z.string(),
  name: z.string(),
  transportTypeCode: z.string(),
  color: z.optional(color),
  textColor: z.optional(color),
});
export const placeFavouriteSchema = z.looseObject({
  placeId: text,
  favName: text,
  mainText: z.optional(z.string()),
  lat: z.optional(z.number()),
  lng: z.optional(z.number()),
});

export const TRAVEL_MODES = ['bus', 'subway', 'train', 'light_rail'] as const;
export const PREFERENCES = ['FEWER_TRANSFERS', 'LESS_WALKING'] as const;

const between = (least: number, most: number): z.ZodMiniType<number | null> =>
  z.nullable(z.number().check(z.minimum(least), z.maximum(most)));
export const preferenceSchema = z.nullable(z.literal(PREFERENCES));
export const paceSchema = between(1, 8);
export const longestWalkSchema = between(100, 3000);

const tripPlaceSchema = z.looseObject({
  placeId: text,
  mainText: z.string(),
  lat: z.number(),
  lng: z.number(),
  role: z.optional(z.literal(['home', 'work'])),
});
/** `here` is wherever the rider is when they look, so no position is kept for it. */
const tripEndSchema = z.union([z.literal('here'), tripPlaceSchema]);
export const tripFavouriteSchema = z.looseObject({
  tripId: text,
  favName: text,
  from: tripEndSchema,
  to: tripEndSchema,
  /** When it goes from `from` to `to`. For the rest of the day it goes back. */
  partOfDay: z.literal(['morning', 'afternoon']),
  options: z.looseObject({
    avoidedModes: z.array(z.literal(TRAVEL_MODES)),
    stepFree: z.boolean(),
    preference: preferenceSchema,
    walkKmPerHour: paceSchema,
    longestWalkMeters: longestWalkSchema,
  }),
});

export const pinSchema = z.looseObject({ stopCode: text, lineCode: text, lineDir: z.literal([0, 1]) });
export const visitedStopSchema = z.looseObject({ stopCode: text, stopName: z.string() });
export const clientTypeSchema = z.enum(['web', 'android', 'ios']);
/** When the offline pack was stored, in seconds, and what it took to download. */
export const savedPackSchema = z.nullable(z.looseObject({ savedAt: z.number(), bytes: z.number() }));

export const flagSchema = z.boolean();
export const flagOrNullSchema = z.nullable(z.boolean());
export const numberSchema = z.number();
export const textOrNullSchema = z.nullable(z.string());
export const numberOrNullSchema = z.nullable(z.number());

export type StopFavourite = z.infer<typeof stopFavouriteSchema>;
export type LineFavourite = z.infer<typeof lineFavouriteSchema>;
export type PlaceFavourite = z.infer<typeof placeFavouriteSchema>;
export type TripFavourite = z.infer<typeof tripFavouriteSchema>;
export type TripEnd = z.infer<typeof tripEndSchema>;
export type TripPlace = z.infer<typeof tripPlaceSchema>;
export type Pin = z.infer<typeof pinSchema>;
export type VisitedStop = z.infer<typeof visitedStopSchema>;
export type SavedPack = NonNullable<z.infer<typeof savedPackSchema>>;
export type ClientType = z.infer<typeof clientTypeSchema>;
