export { FavouriteControls } from './FavouriteControls';
