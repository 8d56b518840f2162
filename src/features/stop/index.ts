export { NearbyList, useStopsNear, type NearStop } from './nearby-stops';
export { useIsGone, useRelocation } from './saved-stops';
export { SavedStopCard, StopCard } from './StopCard';
