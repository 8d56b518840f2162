export { SearchPage } from './SearchPage';
export { PopularStops, RecentStops } from './suggestions';
export { useCatalog } from './useCatalog';
