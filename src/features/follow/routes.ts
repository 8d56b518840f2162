import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const followRoutes = lazyPage(PAGES.follow, async () => (await import('./FollowPage')).FollowPage);
