import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const getAppRoutes = lazyPage(PAGES.getApp, async () => (await import('./GetAppPage')).GetAppPage, {
  allowBottomNavbar: false,
  allowBottomAd: false,
});
