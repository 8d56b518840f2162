import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const mapRoutes = lazyPage(PAGES.map, async () => (await import('./MapPage')).MapPage, {
  allowBottomNavbar: false,
  allowBottomAd: false,
  isFullBleed: true,
});
