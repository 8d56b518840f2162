import { z } from 'zod';
import { liveStateSchema } from './arrivals';
import { directionSchema, instantSchema, pointSchema } from './common';

const vehicleProgressSchema = z
  .object({
    itineraryCode: z.string().describe('As in the line’s directions and branches'),
    stopIndex: z.number().describe('In that itinerary’s stops: the one it is at, or the last it has left'),
    stopCode: z.string().describe('That stop’s code'),
    nextStopCode: z.string().optional().describe('Absent while it is at the stop'),
    share: z.number().describe('How much of the way to the next stop it has covered, from 0 to 1; 0 at a stop'),
  })
  .describe('Where it is along the line. Absent if it is off the route.');

const vehicleSchema = pointSchema.extend({
  id: z.string().describe('Stays the same from one answer to the next'),
  bearing: z.number().optional().describe('Degrees clockwise from north, if reported'),
  lineDir: directionSchema.optional(),
  destination: z.string().optional(),
  runId: z.string().optional().describe('As on a board, where it is known for certain'),
  progress: vehicleProgressSchema.optional(),
  measuredAt: instantSchema,
  liveSeconds: z.number().describe('How long after `measuredAt` it is live. It is then last known, up to 5 minutes.'),
});

export const lineVehiclesSchema = z.object({
  lineCode: z.string(),
  currentTime: instantSchema,
  liveState: liveStateSchema.describe('`none`: no source reports this line’s positions. `pending`: ask again shortly.'),
  vehicles: z.array(vehicleSchema),
});

export type VehicleProgress = z.infer<typeof vehicleProgressSchema>;
export type Vehicle = z.infer<typeof vehicleSchema>;
export type LineVehicles = z.infer<typeof lineVehiclesSchema>;
