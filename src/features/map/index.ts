import { lazy } from 'react';

export { MapPanel } from './MapPanel';
export type { MapMarker, MapPath } from './model';

export const DrawnPoster = lazy(async () => ({ default: (await import('./DrawnPoster')).DrawnPoster }));
