export { HallPage } from './HallPage';
