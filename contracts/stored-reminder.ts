// A reminder as the device stores it. It holds a stop, a line and a time, and never the rider's position.
import * as z from 'zod/mini';

const text = z.string();
const number = z.number();

/** Who gives a reminder while the page is closed: the gateway, by `pushId`, or the wrapper, by `tags`. */
export const holdSchema = z.looseObject({
  pushId: z.optional(text),
  /** Of the subscription, and of the push. If either changes, the gateway is asked again. */
  pushEndpoint: z.optional(text),
  lang: z.optional(text),
  tags: z.optional(z.array(text)),
  /** When the wrapper shows the first. */
  at: z.optional(number),
});

export const storedReminderSchema = z.looseObject({
  reminderId: text,
  stopCode: text,
  stopName: text,
  /** The stop's. */
  timeZone: text,
  lineCode: text,
  lineNumber: text,
  color: text,
  textColor: text,
  lineDir: z.literal([0, 1]),
  destination: text,
  runId: z.optional(text),
  /** When the next vehicle leaves, in seconds, as last known. With `alight`, when it arrives. */
  time: number,
  leadSeconds: number,
  purpose: z.literal(['board', 'walk', 'alight']),
  /** Monday is 1. `clock` is on the stop's wall, and `due` is that time on the day of the next vehicle. */
  repeat: z.optional(
    z.looseObject({
      weekdays: z.array(z.literal([1, 2, 3, 4, 5, 6, 7])).check(z.minLength(1)),
      clock: number,
      due: number,
    }),
  ),
  /** The saved trip that it ends with. */
  tripId: z.optional(text),
  /** The rider has been told of the next vehicle. */
  isTold: z.optional(z.boolean()),
  hold: z.optional(holdSchema),
  /** A request that has had no answer. The gateway may hold it all the same. */
  asked: z.optional(holdSchema),
  /** Why only an open page can give it. */
  obstacle: z.optional(
    z.literal(['prompt', 'denied', 'install', 'unsupported', 'noPush', 'offline', 'tooMany', 'refused']),
  ),
});

export type Hold = z.infer<typeof holdSchema>;
export type Reminder = z.infer<typeof storedReminderSchema>;
export type Repeat = NonNullable<Reminder['repeat']>;
export type Obstacle = NonNullable<Reminder['obstacle']>;
