export { AddPlaceChip } from './AddPlaceChip';
