import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const nearbyRoutes = lazyPage(PAGES.nearby, async () => (await import('./NearbyPage')).NearbyPage);
