import { z } from 'zod';
import {
  accessibilitySchema,
  arrangementSchema,
  dateSchema,
  directionSchema,
  instantSchema,
  languageQuerySchema,
  lineBadgeSchema,
  modeSchema,
  otherZoneSchema,
  pointSchema,
} from './common';
import { MOST_STOPS } from './limits';
import { pointQuerySchema } from './walks';

const occupancySchema = z
  .enum(['empty', 'manySeats', 'fewSeats', 'standing', 'crowded', 'full', 'notBoarding'])
  .describe('How full the vehicle is: as forecast for this stop, else as it is now');

export const arrivalSchema = lineBadgeSchema.extend({
  lineDir: directionSchema,
  destination: z.string(),
  via: z.string().optional().describe('A place still ahead, by which it differs from others to its destination'),
  service: z
    .enum(['express', 'local'])
    .optional()
    .describe('Where some trains from here skip stations that others call at'),
  isLast: z.literal(true).optional().describe('With `by`: the last to there before the night’s break'),
  time: instantSchema.describe('When it leaves this stop, as best known'),
  scheduledTime: instantSchema.optional(),
  status: z.enum(['live', 'scheduled', 'cancelled']),
  approximate: z.boolean().describe('Interpolated, headway-based or from an expired timetable'),
  skipsStop: z.boolean().optional().describe('With status `cancelled`: it runs, but does not call here'),
  platform: z.string().optional(),
  scheduledPlatform: z.string().optional().describe('The timetable’s, if the operator has changed it'),
  occupancy: occupancySchema.optional(),
  distanceMeters: z.number().optional(),
  tripNumber: z.string().optional().describe('As riders know it, such as a train’s number'),
  accessible: accessibilitySchema.exclude(['unknown']).optional().describe('Whether the vehicle takes a wheelchair'),
  pickup: arrangementSchema.optional(),
  phone: z.string().optional().describe('The agency’s, where something must be arranged by phone'),
  runId: z.string().optional().describe('The scheduled run, where it is known for certain'),
  report: z
    .object({
      measuredAt: instantSchema,
      liveSeconds: z.number().describe('How long after `measuredAt` the row counts as live'),
      fallback: z
        .object({ time: instantSchema, approximate: z.boolean() })
        .optional()
        .describe('What the timetable says, for when the report is too old to show'),
    })
    .optional()
    .describe('The operator’s report behind this row. With status `scheduled`, `time` is the last known one.'),
});

const noticeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('expired'), lastDay: dateSchema }),
  z.object({ kind: z.literal('holiday'), day: dateSchema }),
  z.object({ kind: z.literal('unpublished'), day: dateSchema }),
  z.object({ kind: z.literal('noMoreService'), resumesAt: instantSchema.optional() }),
  z.object({ kind: z.literal('terminus') }),
  z.object({ kind: z.literal('dropOffOnly') }),
  z.object({ kind: z.literal('inferredDays'), lineNumbers: z.array(z.string()) }),
]);

export const liveStateSchema = z
  .enum(['none', 'ok', 'pending', 'down'])
  .describe('`none`: this stop has no live source. `pending`: the source has not answered yet; ask again shortly.');

const headingSchema = z.object({
  ways: z.array(z.object({ lineCode: z.string(), lineDir: directionSchema })),
  ends: z.array(z.object({ destination: z.string() })).describe('How far its lines usually go'),
  next: z.array(z.object({ stopCode: z.string(), name: z.string() })).describe('Where they call next'),
  sign: z.string().optional().describe('What the station’s own signs call it, such as Uptown'),
  bearing: z.enum(['north', 'east', 'south', 'west', 'clockwise', 'anticlockwise']),
});

const absentLineSchema = z.object({
  lineCode: z.string(),
  resumesAt: instantSchema.optional(),
  onlyArrives: z.literal(true).optional().describe('Nobody boards it here'),
});

export const boardSchema = z.object({
  stopCode: z.string(),
  currentTime: instantSchema,
  timeZone: otherZoneSchema,
  arrivals: z.array(arrivalSchema),
  notices: z.array(noticeSchema),
  liveState: liveStateSchema,
  headings: z.array(headingSchema).optional().describe('With `by`: a station’s lines, by the way that they leave it'),
  absentLines: z.array(absentLineSchema).optional().describe('With `by`: its lines with no departure in 24 hours'),
});

const stopBoardSchema = boardSchema
  .omit({ currentTime: true })
  .extend({ name: z.string(), postedCode: z.string(), mode: modeSchema });

const severalSchema = z.object({
  currentTime: instantSchema,
  liveState: liveStateSchema.describe('The worst of its stops’'),
});

export const boardsSchema = severalSchema.extend({
  stops: z.array(stopBoardSchema),
  notFound: z.array(z.string()).optional().describe('The codes that name no stop'),
});

export const nearbySchema = severalSchema.extend({
  stops: z
    .array(stopBoardSchema.extend({ ...pointSchema.shape, distanceMeters: z.number().describe('In a straight line') }))
    .describe(`The nearest ${MOST_STOPS} at most, nearest first`),
});

const departuresQuerySchema = languageQuerySchema.extend({
  at: z
    .string()
    // An unescaped "+01:00" reaches us as " 01:00".
    .transform((text) => text.replace(/ (?=\d\d:\d\d$)/, '+'))
    .pipe(z.iso.datetime({ offset: true, error: 'expected an instant such as 2025-03-12T08:00:00+01:00' }))
    .optional()
    .describe('An ISO 8601 instant; now by default'),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(200)
    .optional()
    .describe('The next so many within 24 hours; by default the next three of each line and direction'),
  grace: z.coerce
    .number()
    .int()
    .min(-3600)
    .max(120)
    .optional()
    .describe('Keep rows due up to so many seconds before `at`; if negative, start so long after it'),
  by: z
    .literal('destination')
    .optional()
    .describe('The board as the app shows it: the next three to each destination, with none of the next hour left out'),
});

export const boardQuerySchema = departuresQuerySchema.extend({
  line: z.string().optional().describe('Only this line'),
  dir: z.enum(['0', '1']).optional().describe('Only this direction'),
});

export const boardsQuerySchema = departuresQuerySchema.extend({
  stops: z
    .string({ error: 'expected stop codes with commas between them' })
    .regex(/[^,\s]/, 'expected stop codes with commas between them')
    .refine((codes) => codes.split(',').filter((code) => code.trim()).length <= MOST_STOPS, {
      error: `expected at most ${MOST_STOPS} stops`,
    })
    .describe(`Up to ${MOST_STOPS} stop codes, with commas between them`),
});

export const nearbyQuerySchema = departuresQuerySchema.extend({
  ...pointQuerySchema.shape,
  radius: z.coerce.number().positive().max(5000).optional().describe('In metres; 500 by default'),
});

export type Occupancy = z.infer<typeof occupancySchema>;
export type Arrival = z.infer<typeof arrivalSchema>;
export type Notice = z.infer<typeof noticeSchema>;
export type LiveState = z.infer<typeof liveStateSchema>;
export type Board = z.infer<typeof boardSchema>;
export type Heading = z.infer<typeof headingSchema>;
export type AbsentLine = z.infer<typeof absentLineSchema>;
export type StopBoard = z.infer<typeof stopBoardSchema>;
export type Boards = z.infer<typeof boardsSchema>;
export type Nearby = z.infer<typeof nearbySchema>;
