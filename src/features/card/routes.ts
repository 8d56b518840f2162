import type { RouteObject } from 'react-router-dom';
import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const cardRoutes: RouteObject[] = lazyPage(PAGES.card, async () => (await import('./CardPage')).loadCardPage());
