import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export { AddPlaceChip } from './AddPlaceChip';

export const savedRoutes = lazyPage(PAGES.favourites, async () => (await import('./SavedPage')).SavedPage);
