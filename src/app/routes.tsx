import type { RouteObject } from 'react-router-dom';
import { LEGACY_PAGES, PAGES } from '#contracts/pages';
import { accountRoutes } from '../features/account/routes';
import { debugRoutes } from '../features/debug/routes';
import { cardRoutes } from '../features/card';
import { followRoutes } from '../features/follow';
import { getAppRoutes } from '../features/get-app';
import { homeRoutes } from '../features/home';
import { lineRoutes } from '../features/lines/routes';
import { MapPanel, mapRoutes } from '../features/map';
import { nearbyRoutes } from '../features/nearby';
import { plannerRoutes } from '../features/planner';
import { posterRoutes } from '../features/posters';
import { rideRoutes } from '../features/ride/routes';
import { savedRoutes } from '../features/saved/routes';
import { searchRoutes } from '../features/search/routes';
import { settingsRoutes } from '../features/settings';
import { stopRoutes } from '../features/stop/routes';
import { ErrorPage, NotFoundPage } from './dead-ends';
import { extraRoutes } from './extra-routes';
import { AppHome, FullVersion, Redirect } from './gates';
import { Shell } from './Shell';

const beyondLimitedWeb: RouteObject[] = [
  ...homeRoutes(PAGES.home),
  ...stopRoutes,
  ...searchRoutes(MapPanel),
  ...mapRoutes,
  ...nearbyRoutes,
  ...plannerRoutes,
  ...followRoutes,
  ...rideRoutes,
  ...savedRoutes,
];

const pages: RouteObject[] = [
  { Component: FullVersion, children: beyondLimitedWeb },
  { Component: AppHome, children: homeRoutes(PAGES.appHome) },
  ...lineRoutes,
  ...posterRoutes,
  ...settingsRoutes,
  ...accountRoutes,
  ...extraRoutes,
  ...debugRoutes,
  ...cardRoutes,
  ...getAppRoutes,
  ...Object.entries(LEGACY_PAGES).map(([path, page]) => ({ path, element: <Redirect to={page} /> })),
  { path: '*', Component: NotFoundPage },
];

/** A page that fails leaves the shell standing; the outer boundary is for the shell's own failure. */
export const routes: RouteObject[] = [
  { Component: Shell, ErrorBoundary: ErrorPage, children: [{ ErrorBoundary: ErrorPage, children: pages }] },
];
