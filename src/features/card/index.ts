export { loadCardPage } from './CardPage';
