export { FirstLanguage } from './FirstLanguage';
export { LanguageModal } from './dialog';
