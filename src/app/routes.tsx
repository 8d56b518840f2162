import type { RouteObject } from 'react-router-dom';
import { LEGACY_PAGES, PAGES } from '#contracts/pages';
import { accountRoutes } from '../features/account/routes';
import { cardRoutes } from '../features/card/routes';
import { shortcutRoutes } from '../features/commute/routes';
import { debugRoutes } from '../features/debug/routes';
import { departureBoardRoutes } from '../features/departure-board/routes';
import { savedRoutes } from '../features/favourites/routes';
import { homeRoutes } from '../features/home/routes';
import { lineRoutes } from '../features/lines/routes';
import { MapPanel } from '../features/map';
import { mapRoutes } from '../features/map/routes';
import { nearbyRoutes } from '../features/nearby/routes';
import { plannerRoutes } from '../features/planner/routes';
import { posterRoutes } from '../features/posters/routes';
import { premiumRoutes } from '../features/premium/routes';
import { privacyRoutes } from '../features/privacy/routes';
import { reminderRoutes } from '../features/reminders/routes';
import { followRoutes, rideRoutes } from '../features/ride/routes';
import { searchRoutes } from '../features/search/routes';
import { getAppRoutes, settingsRoutes } from '../features/settings/routes';
import { stopRoutes } from '../features/stop/routes';
import { tourRoutes } from '../features/tour/routes';
import { BareErrorPage, ErrorPage, NotFoundPage } from './dead-ends';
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
  ...reminderRoutes,
  ...shortcutRoutes,
  ...departureBoardRoutes,
];

const pages: RouteObject[] = [
  { Component: FullVersion, children: beyondLimitedWeb },
  { Component: AppHome, children: homeRoutes(PAGES.appHome) },
  ...lineRoutes,
  ...posterRoutes,
  ...settingsRoutes,
  ...accountRoutes,
  ...premiumRoutes,
  ...privacyRoutes,
  ...debugRoutes,
  ...cardRoutes,
  ...tourRoutes,
  ...getAppRoutes,
  ...Object.entries(LEGACY_PAGES).map(([path, page]) => ({ path, element: <Redirect to={page} /> })),
  { path: '*', Component: NotFoundPage },
];

/** A page that fails leaves the shell standing; the outer boundary is for the shell's own failure. */
export const routes: RouteObject[] = [
  { Component: Shell, ErrorBoundary: BareErrorPage, children: [{ ErrorBoundary: ErrorPage, children: pages }] },
];
