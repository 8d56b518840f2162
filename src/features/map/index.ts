import { lazy } from 'react';
import type { RouteObject } from 'react-router-dom';
import { PAGES } from '#contracts/pages';

export { MapPanel } from './MapPanel';
export type { MapMarker, MapPanelProps, MapPath } from './model';

export const DrawnPoster = lazy(async () => ({ default: (await import('./DrawnPoster')).DrawnPoster }));

export const mapRoutes: RouteObject[] = [
  {
    path: PAGES.map,
    handle: { allowBottomNavbar: false, allowBottomAd: false, isFullBleed: true },
    lazy: { Component: async () => (await import('./MapPage')).MapPage },
  },
];
