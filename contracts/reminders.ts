import { z } from 'zod';
import { directionSchema, instantSchema } from './common';

const subscriptionSchema = z
  .object({
    endpoint: z.string().max(2000),
    keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(40) }),
  })
  .describe('As a browser’s `PushSubscription.toJSON()` gives it');

const timeError = 'expected an instant such as 2025-03-12T08:10:00+01:00, or 08:10 with weekdays';

export const reminderRequestSchema = z
  .object({
    subscription: subscriptionSchema,
    id: z
      .string()
      .regex(/^[\w-]{32}$/, 'expected 32 random characters of base64url')
      .optional()
      .describe('Chosen by the caller, who can then ask again or cancel though the answer was lost'),
    stopCode: z.string().min(1).max(300),
    runId: z.string().min(1).max(100).optional(),
    lineCode: z.string().min(1).max(300).optional().describe('With `lineDir` and `time`, in place of `runId`'),
    lineDir: directionSchema.optional(),
    time: z
      .union([z.iso.datetime({ offset: true }), z.iso.time({ precision: -1 })], { error: timeError })
      .optional()
      .describe('As on the stop’s board. With `weekdays` it may be a time on the stop’s clock, such as 08:10.'),
    weekdays: z.array(z.number().int().min(1).max(7)).max(7).optional().describe('On which it repeats; 1 is Monday'),
    leadSeconds: z.number().min(0).max(7200),
    purpose: z
      .enum(['board', 'walk', 'alight'])
      .optional()
      .describe('`walk` says that it is time to set out. `alight` warns of an arrival at `time`, by the clock alone.'),
    lang: z.string().max(35).optional().describe('Of the push; the edition’s first language by default'),
  })
  .superRefine(({ runId, weekdays = [], purpose, ...line }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const repeats = weekdays.length > 0;
    if (runId === undefined || repeats || purpose === 'alight') {
      for (const field of ['lineCode', 'lineDir', 'time'] as const) {
        if (line[field] === undefined) refuse(field, 'needed unless a runId names one departure');
      }
    }
    if (!repeats && line.time?.includes('T') === false) refuse('time', timeError);
    if (repeats && purpose === 'alight') refuse('weekdays', 'a warning to get off does not repeat');
  });

export const reminderSchema = z.object({
  id: z.string().describe('Whoever has it can cancel the reminder'),
  time: instantSchema.describe('When its first vehicle leaves, as far as is known now'),
});

export const reminderKeySchema = z.object({
  publicKey: z.string(),
  canPush: z.boolean().describe('False under --offline, unless YALLEGA_PUSH_ORIGINS names a service'),
});

export type PushTarget = z.infer<typeof subscriptionSchema>;
export type ReminderRequest = z.infer<typeof reminderRequestSchema>;

/** What a push holds. The service worker shows it as it is. */
export interface PushMessage {
  title: string;
  body: string;
  /** The reminder's id. */
  tag: string;
  /** The page that a tap opens. */
  url: string;
  /** `missing` if the timetable or the operator no longer lists the departure. */
  status: 'due' | 'cancelled' | 'missing';
  stopCode: string;
  lineCode: string;
  runId?: string;
  time: string;
}
