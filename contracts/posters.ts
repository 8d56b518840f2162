import { z } from 'zod';

export const posterPreviewsSchema = z.object({
  previews: z.array(z.object({ slug: z.string(), previewUrl: z.string().describe('An SVG image, as a data address') })),
});

export type PosterPreviews = z.infer<typeof posterPreviewsSchema>;
