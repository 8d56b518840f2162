import { createElement } from 'react';
import type { RouteObject } from 'react-router-dom';
import { PAGES } from '#contracts/pages';
import type { SearchPageProps } from './SearchPage';

export { LazyPlacePicker as PlacePicker } from './LazyPlacePicker';
export type { PlacePickerProps } from './PlacePicker';
export { StopList, type ListedStop } from './StopList';
export { PopularStops, RecentStops } from './suggestions';
export { useCatalog, type Catalog } from './useCatalog';
export { usePlace, type PlaceLookup } from './usePlace';

export const searchRoutes = (MapPanel: SearchPageProps['MapPanel']): RouteObject[] => [
  {
    path: PAGES.search,
    handle: { allowBottomNavbar: false, allowBottomAd: false },
    lazy: { element: async () => createElement((await import('./SearchPage')).SearchPage, { MapPanel }) },
  },
];
