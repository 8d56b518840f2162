import { lazy } from 'react';
import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export { MapPanel } from './MapPanel';
export type { MapMarker, MapPanelProps, MapPath } from './model';

export const DrawnPoster = lazy(async () => ({ default: (await import('./DrawnPoster')).DrawnPoster }));

export const mapRoutes = lazyPage(PAGES.map, async () => (await import('./MapPage')).MapPage, {
  allowBottomNavbar: false,
  allowBottomAd: false,
  isFullBleed: true,
});
