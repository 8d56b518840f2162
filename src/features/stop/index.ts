export { NearbyList, useStopsNear } from './nearby-stops';
export { useRelocation } from './saved-stops';
export { SavedStopCard, StopCard } from './StopCard';
export { StopNotFound } from './StopNotFound';
