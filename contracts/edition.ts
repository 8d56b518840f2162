import { z } from 'zod';
import { stopSummarySchema } from './catalog';
import { boundsSchema, pointSchema } from './common';

export const placeSchema = pointSchema.extend({ placeId: z.string(), mainText: z.string(), secondaryText: z.string() });
export const creditSchema = z.object({ name: z.string(), url: z.string().optional(), licence: z.string().optional() });

/** What the web app is told about the network it shows. The gateway writes it into the page. */
export const editionConfigSchema = z.object({
  cityId: z.string(),
  storageId: z.string().describe('Keeps what a device stores for one network apart from every other'),
  name: z.string(),
  isDemo: z.boolean(),
  timeZone: z.string(),
  languages: z.array(z.string()).describe('The first is the default'),
  center: pointSchema,
  bounds: boundsSchema,
  popularStops: z.array(stopSummarySchema),
  popularPlaces: z.array(placeSchema),
  credits: z.array(creditSchema),
  version: z.string(),
});

export type Place = z.infer<typeof placeSchema>;
export type Credit = z.infer<typeof creditSchema>;
export type EditionConfig = z.infer<typeof editionConfigSchema>;
