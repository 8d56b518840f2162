export { StopPage } from './StopPage';
