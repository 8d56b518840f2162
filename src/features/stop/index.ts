export type { NearStop } from './nearby-stops';
export { placesAmong, useComplexes, type Placed } from './places';
export { isRough, RoughPosition } from './RoughPosition';
export { BoardCard, GoneCard, StopCard } from './StopCard';
export { StopNotFound } from './StopNotFound';
export { useStopsByWalk, type StopsByWalk } from './useStopsByWalk';
