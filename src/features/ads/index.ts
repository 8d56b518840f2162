export { Ads } from './Ads';
