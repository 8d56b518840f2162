// The small build of zod, because these schemas are in the web app's first chunk.
import * as z from 'zod/mini';

// Objects are loose, so that a field added by a later release survives a visit with this one.
const code = z.string().check(z.minLength(1));

export const stopFavouriteSchema = z.looseObject({
  stopCode: code,
  /** The rider's alias. */
  name: z.string().check(z.minLength(1)),
  /** The stop's own name and position, by which it can be found again when codes change. */
  stopName: z.string(),
  lat: z.number(),
  lng: z.number(),
});
export const pinSchema = z.looseObject({ stopCode: code, lineCode: code, lineDir: z.literal([0, 1]) });
export const visitedStopSchema = z.looseObject({ stopCode: code, stopName: z.string() });
export const localeSchema = z.nullable(z.string());
export const clockOffsetSchema = z.number();

export type StopFavourite = z.infer<typeof stopFavouriteSchema>;
export type Pin = z.infer<typeof pinSchema>;
export type VisitedStop = z.infer<typeof visitedStopSchema>;
