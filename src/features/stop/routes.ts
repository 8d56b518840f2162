import type { RouteObject } from 'react-router-dom';
import { PAGES } from '#contracts/pages';
import { StopPage } from './StopPage';

/** The one page that is in the first chunk. */
export const stopRoutes: RouteObject[] = [{ path: PAGES.stop, Component: StopPage }];
