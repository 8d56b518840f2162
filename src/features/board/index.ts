export { BoardPreview } from './BoardPreview';
export { BoardView } from './BoardView';
export { OtherZoneNotice } from './OtherZoneNotice';
export { RowDetails } from './RowDetails';
export { useBoard } from './useBoard';
export type { Moment } from './wording';
