import { PAGES } from '#contracts/pages';
import { onDemand } from '../../ui/on-demand';
import { lazyPage } from '../../ui/page';

export const rideRoutes = lazyPage(PAGES.ride, async () => (await import('./RidePage')).RidePage, {
  allowBottomAd: false,
});

/** For the shell, while there is a ride. It also starts the guidance, whichever page was opened. */
export const RideBar = onDemand(async () => (await import('./RideBar')).RideBar);
