export { isWithinReach, useStartRide } from './useStartRide';
