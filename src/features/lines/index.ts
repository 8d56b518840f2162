export { dayTypeLabel, dayTypesOf, type DayType } from './day-types';
export { lettersFor, type Letters } from './letters';
export { TimetableGrid, TimetableKey } from './TimetableGrid';
