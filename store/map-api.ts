import type { PosterPreviews } from '#contracts/posters';
import type { Shapes } from '#contracts/shapes';
import { api, lineUrl } from './api';

export const mapApi = api.injectEndpoints({
  endpoints: (build) => ({
    shapes: build.query<Shapes, undefined>({ query: () => ({ url: '/v1/shapes', timeout: 30_000 }) }),
    lineShapes: build.query<Shapes, string>({
      query: (lineCode) => ({ url: `${lineUrl(lineCode)}/shapes`, timeout: 30_000 }),
    }),
    posterPreviews: build.query<PosterPreviews, undefined>({ query: () => ({ url: '/v1/posters', timeout: 30_000 }) }),
  }),
});

export const { useShapesQuery, useLineShapesQuery, usePosterPreviewsQuery } = mapApi;
