import type { RouteObject } from 'react-router-dom';
import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const lineRoutes: RouteObject[] = [
  ...lazyPage(PAGES.lines, async () => (await import('./LinesPage')).LinesPage),
  ...lazyPage([PAGES.line, PAGES.itinerary], async () => (await import('./LinePage')).LinePage),
];
