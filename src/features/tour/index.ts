export { TourPage } from './TourPage';
