export { StopTimetablePage } from './StopTimetablePage';
