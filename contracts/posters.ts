import { z } from 'zod';
import { stopSummarySchema } from './catalog';
import { lineBadgeSchema } from './common';

export const posterPreviewsSchema = z.object({
  previews: z.array(z.object({ slug: z.string(), previewUrl: z.string().describe('An SVG image, as a data address') })),
});

const indexesSchema = z.array(z.number());

export const railDiagramSchema = z.object({
  stations: z.array(stopSummarySchema).describe('An interchange is one, with the name and code of its busiest station'),
  lines: z.array(
    lineBadgeSchema.extend({
      name: z.string(),
      paths: z.array(indexesSchema).describe('The stations that its usual service passes, as indexes in `stations`'),
      calls: indexesSchema.describe('Those at which it stops'),
    }),
  ),
});

export type PosterPreviews = z.infer<typeof posterPreviewsSchema>;
export type RailDiagram = z.infer<typeof railDiagramSchema>;
