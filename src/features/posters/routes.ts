import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const posterRoutes = [
  ...lazyPage(PAGES.posters, async () => (await import('./PostersPage')).PostersPage),
  ...lazyPage(PAGES.poster, async () => (await import('./PosterPage')).PosterPage),
];
