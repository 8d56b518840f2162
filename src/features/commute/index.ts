import { onDemand } from '../../ui/on-demand';

/** It brings the planner's code, which a rider with no saved trip does not wait for. */
export const TripCards = onDemand(async () => (await import('./TripCards')).TripCards);
