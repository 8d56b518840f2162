export { LazyPlacePicker as PlacePicker } from './LazyPlacePicker';
export type { PlacePickerProps } from './PlacePicker';
export { StopList, type ListedStop } from './StopList';
export { PopularStops, RecentStops } from './suggestions';
export { useCatalog, type Catalog } from './useCatalog';
export { usePlace, type PlaceLookup } from './usePlace';
