import { onDemand } from '../../ui/on-demand';

export { isWithinReach, useStartRide } from './useStartRide';

/** For the shell, while there is a ride. It also starts the guidance, whichever page was opened. */
export const RideBar = onDemand(async () => (await import('./RideBar')).RideBar);
