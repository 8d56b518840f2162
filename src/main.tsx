import { setupListeners } from '@reduxjs/toolkit/query';
import { createRoot } from 'react-dom/client';
import { selectLocale } from '#store/preferences';
import { openStore } from '#store/store';
import './ui/theme.css';
import './ui/themes.css';
import './ui/base.css';
import { App } from './app/App';
import { launch } from './app/launch';
import { openRouter } from './app/router';
import { startAccounts, traceNavigation } from './app/start-accounts';
import { localeAmong, startI18n } from './i18n';
import { readEdition } from './platform/edition';
import { browserEnvironment } from './platform/environment';
import { keepInstallPrompt } from './platform/install-prompt';

keepInstallPrompt();
const edition = readEdition();
const store = await openStore(browserEnvironment(edition.storageId));
setupListeners(store.dispatch);
startAccounts(store, edition);
const [router] = await Promise.all([
  openRouter(launch(store, edition)),
  startI18n(localeAmong(edition.languages, selectLocale(store.getState()))),
]);
traceNavigation(store, router);

createRoot(document.getElementById('root') ?? document.body).render(
  <App edition={edition} store={store} router={router} />,
);
