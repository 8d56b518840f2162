export { RideBar } from './lazy-bar';
export { isWithinReach, useStartRide } from './useStartRide';
