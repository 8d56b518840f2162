import { z } from 'zod';
import { directionSchema } from './common';

export const polylineSchema = z.string().describe('An encoded polyline, precision 5');

const itineraryShapeSchema = z.object({
  lineCode: z.string(),
  lineDir: directionSchema,
  itineraryCode: z.string(),
  isMain: z.boolean().describe('The direction’s most frequent itinerary, as opposed to a branch'),
  polyline: polylineSchema.describe('From the first stop to the last; straight between stops that have no shape'),
});

export const shapesSchema = z.object({
  itineraries: z.array(itineraryShapeSchema),
  waters: z.array(polylineSchema).describe('Rivers and canals, which a walk crosses only by a bridge'),
});

export type ItineraryShape = z.infer<typeof itineraryShapeSchema>;
export type Shapes = z.infer<typeof shapesSchema>;
