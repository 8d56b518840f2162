import { setupListeners } from '@reduxjs/toolkit/query';
import { createRoot } from 'react-dom/client';
import { selectLocale } from '#store/preferences';
import { openStore } from '#store/store';
import './ui/theme.css';
import './ui/base.css';
import { App } from './app/App';
import { localeAmong, startI18n } from './i18n';
import { readEdition } from './platform/edition';
import { browserEnvironment } from './platform/environment';

const edition = readEdition();
const store = await openStore(browserEnvironment(edition.storageId));
setupListeners(store.dispatch);
await startI18n(localeAmong(edition.languages, selectLocale(store.getState())));

createRoot(document.getElementById('root') ?? document.body).render(<App edition={edition} store={store} />);
