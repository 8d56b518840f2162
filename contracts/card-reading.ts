// Apart from card.ts, because the store needs these in the first scripts.
import * as z from 'zod/mini';

export const CARD_EDITION = 'madridTransportCard';

const optionalText = z.nullable(z.string());

const titleSchema = z.object({
  name: z.string(),
  zones: optionalText,
  /** Null for a pass. */
  trips: z.nullable(z.number()),
  /** In days since 1970, by Madrid's calendar. */
  lastDay: z.nullable(z.number()),
  isExpired: z.boolean(),
});

export const balanceSchema = z.object({
  cardNumber: optionalText,
  isBlocked: z.boolean(),
  titles: z.array(titleSchema),
});

/** The balance has its own date, because a later reading may get no further than the serial. */
export const readingSchema = z.object({
  serial: z.string(),
  readAt: z.number(),
  balance: z.nullable(balanceSchema),
  balanceAt: z.number(),
});

export type CardTitle = z.infer<typeof titleSchema>;
export type CardBalance = z.infer<typeof balanceSchema>;
export type CardReading = z.infer<typeof readingSchema>;
