import type { RouteObject } from 'react-router-dom';
import { PAGES } from '#contracts/pages';

export const posterRoutes: RouteObject[] = [
  { path: PAGES.posters, lazy: { Component: async () => (await import('./PostersPage')).PostersPage } },
  { path: PAGES.poster, lazy: { Component: async () => (await import('./PosterPage')).PosterPage } },
];
