import { lazy } from 'react';

export const DrawnPoster = lazy(async () => ({ default: (await import('./DrawnPoster')).DrawnPoster }));
