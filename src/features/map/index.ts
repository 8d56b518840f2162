export { DrawnPoster } from './lazy-poster';
export { MapPanel } from './MapPanel';
export type { MapMarker, MapPath } from './model';
