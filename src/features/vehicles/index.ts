export { findFollowed, type FollowedRun } from './followed';
export { placeVehicles, type Placed } from './placing';
export { useVehicles, type LiveVehicles } from './useVehicles';
export { useVehicleWords, VehicleAge, VehicleCount, VehicleIcon } from './VehicleParts';
