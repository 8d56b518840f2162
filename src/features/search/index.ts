export { LazyPlacePicker as PlacePicker } from './LazyPlacePicker';
export { StopList } from './StopList';
export { PopularStops, RecentStops } from './suggestions';
export { useNearestAddress } from './useNearestAddress';
export { usePlace, type PlaceLookup } from './usePlace';
export { usePlaceAt } from './usePlaceAt';
