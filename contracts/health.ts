import { z } from 'zod';
import { dateSchema } from './common';

export const liveHealthSchema = z.object({
  id: z.string(),
  feed: z.string(),
  state: z.enum(['idle', 'pending', 'ok', 'down']).describe('`idle`: asked per stop, and no rider has asked yet'),
  ageSeconds: z.number().optional().describe('Age of the newest data'),
  error: z.string().optional(),
});

export const healthSchema = z.object({
  status: z.literal('ok'),
  network: z.enum(['official', 'files', 'demo']),
  feeds: z.array(
    z.object({ id: z.string(), name: z.string(), firstDay: dateSchema, lastDay: dateSchema, expired: z.boolean() }),
  ),
  missingFeeds: z.array(z.object({ id: z.string(), reason: z.string() })),
  liveSources: z.array(liveHealthSchema),
});

export type LiveHealth = z.infer<typeof liveHealthSchema>;
export type Health = z.infer<typeof healthSchema>;
