import { z } from 'zod';
import {
  accessibilitySchema,
  directionSchema,
  languageQuerySchema,
  lineBadgeSchema,
  modeSchema,
  otherZoneSchema,
  pointSchema,
} from './common';

const typeCodeSchema = z.string().describe('1 bus, 2 subway, 3 train, 4 tram, 5 funicular, 6 ferry');
const postedCodeSchema = z.string().describe('The code as the operator shows it, without our prefix');
const otherNamesSchema = z.array(z.string()).optional().describe('Its names in other languages, if it has any');

export const stopSummarySchema = pointSchema.extend({ stopCode: z.string(), name: z.string() });

const lineSummarySchema = lineBadgeSchema.extend({
  name: z.string(),
  transportTypeCode: typeCodeSchema,
  operator: z.string().describe('Its own agency'),
  feedName: z.string().optional().describe('What its feed goes by, if not `operator`'),
  isNocturnal: z.boolean(),
  otherNames: otherNamesSchema,
  formerCodes: z.array(z.string()).optional().describe('Codes that it once had, and that still find it'),
});

const withoutTimetableSchema = z
  .array(lineSummarySchema)
  .optional()
  .describe('Lines that the feed lists with no trips');

export const stopInfoSchema = stopSummarySchema.extend({
  postedCode: postedCodeSchema,
  mode: modeSchema,
  operator: z.string(),
  zone: z.string().optional(),
  accessible: accessibilitySchema,
  timeZone: otherZoneSchema,
  lines: z.array(lineSummarySchema),
  linesWithoutTimetable: withoutTimetableSchema,
  connections: z
    .array(stopSummarySchema.extend({ operator: z.string(), lines: z.array(lineBadgeSchema) }))
    .describe('Stations of the same name within 200 m, each with a board of its own'),
  complex: z
    .array(stopSummarySchema.extend({ mode: modeSchema, lines: z.array(lineBadgeSchema) }))
    .optional()
    .describe('The other stations that are one place with this one'),
  around: z
    .array(
      z.object({
        stopCode: z.string(),
        placeCode: z.string().optional().describe('The same for stops that are one place'),
        distanceMeters: z.number(),
      }),
    )
    .optional()
    .describe('For a station, the stops just outside it that have other lines, nearest first'),
});

const itinerarySchema = z.object({
  itineraryCode: z.string(),
  destination: z.string(),
  stops: z.array(stopSummarySchema),
});

export const lineInfoSchema = lineSummarySchema.extend({
  directions: z.array(
    itinerarySchema
      .extend({ lineDir: directionSchema, branches: z.array(itinerarySchema) })
      .describe('The most frequent itinerary; the others are its branches'),
  ),
  connections: z
    .array(z.object({ stopCode: z.string(), lineCodes: z.array(z.string()) }))
    .describe('The lines to change to at each stop: rail within 200 m, and buses at the stop itself'),
  connectingLines: z.array(lineBadgeSchema),
});

const stopRecordSchema = z.tuple([
  z.string().describe('StopCode'),
  z.string().describe('StopName'),
  z.number().describe('Lat'),
  z.number().describe('Long'),
  z.array(z.string()).describe('LineNumbers'),
  z.boolean().describe('IsNocturnal: a night line calls here'),
  typeCodeSchema,
  z.array(z.string()).describe('The line codes that go with LineNumbers'),
  postedCodeSchema,
  z.array(z.string()).describe('A bus stop’s two commonest destinations, which tell it from the one across the street'),
  otherNamesSchema,
]);

export const stopListSchema = z.object({
  stops: z.array(stopRecordSchema),
  complexes: z.array(z.array(z.string())).optional().describe('The codes of stations that are one place'),
  platformCodes: z
    .array(z.tuple([z.string().describe('StopCode'), z.array(z.string())]))
    .optional()
    .describe('The numbers that a station’s platforms have of their own'),
});
export const lineListSchema = z.object({
  lines: z.array(lineSummarySchema),
  linesWithoutTimetable: withoutTimetableSchema,
});
export const listQuerySchema = languageQuerySchema.extend({ type: z.enum(['1', '2', '3', '4', '5', '6']).optional() });

export type StopSummary = z.infer<typeof stopSummarySchema>;
export type LineSummary = z.infer<typeof lineSummarySchema>;
export type StopInfo = z.infer<typeof stopInfoSchema>;
export type Itinerary = z.infer<typeof itinerarySchema>;
export type LineInfo = z.infer<typeof lineInfoSchema>;
export type StopRecord = z.infer<typeof stopRecordSchema>;
export type StopList = z.infer<typeof stopListSchema>;
export type LineList = z.infer<typeof lineListSchema>;
