export { ConsentBanner } from './ConsentBanner';
export { PrivacyPage } from './PrivacyPage';
