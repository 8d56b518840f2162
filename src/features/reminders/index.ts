export { chanceOfArrival, chanceOfCall, chanceOfRide, chancesOfRide, type Chance } from './chances';
export { ReminderMark } from './lazy-mark';
export { RemindButton, RemindChip, RemindRow } from './openers';
