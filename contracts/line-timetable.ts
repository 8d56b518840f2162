import { z } from 'zod';
import { arrangementSchema, dateSchema, instantSchema, languageQuerySchema, otherZoneSchema } from './common';

const timetableDaySchema = z.object({
  day: dateSchema.describe('The service day; its last departures may be after midnight'),
  basis: z
    .enum(['published', 'carried', 'holiday', 'unpublished'])
    .describe('`carried` and `holiday` copy an earlier day of an expired timetable; `holiday` copies a Sunday'),
  departures: z.array(
    z.object({
      time: instantSchema,
      destination: z.string(),
      approximate: z.boolean(),
      pickup: arrangementSchema.optional(),
    }),
  ),
});

export const lineTimetableSchema = z.object({
  stopCode: z.string(),
  lastDay: dateSchema.describe('The last day that the operator has published'),
  hasInferredDays: z.boolean(),
  timeZone: otherZoneSchema,
  phone: z.string().optional().describe('The agency’s'),
  days: z.array(timetableDaySchema),
});

export const timetableQuerySchema = languageQuerySchema.extend({
  dir: z.enum(['0', '1']),
  stop: z.string().min(1),
  it: z.string().min(1).optional().describe('An `itineraryCode`: only the runs of that itinerary'),
  day: dateSchema.optional().describe('The first of the seven days; today by default'),
});

export type TimetableDay = z.infer<typeof timetableDaySchema>;
export type LineTimetable = z.infer<typeof lineTimetableSchema>;
