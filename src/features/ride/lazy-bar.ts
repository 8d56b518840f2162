import { onDemand } from '../../ui/on-demand';

/** For the shell, while there is a ride. It also starts the guidance, whichever page was opened. */
export const RideBar = onDemand(async () => (await import('./RideBar')).RideBar);
