import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const shortcutRoutes = [
  ...lazyPage(PAGES.wayHome, async () => (await import('./shortcuts')).WayHomePage),
  ...lazyPage(PAGES.departures, async () => (await import('./shortcuts')).DeparturesPage),
];
