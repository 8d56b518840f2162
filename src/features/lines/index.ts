export { dayTypeLabel, dayTypesOf, type DayType } from './day-types';
export { TimetableGrid } from './TimetableGrid';
