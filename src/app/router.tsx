import { createBrowserRouter } from 'react-router-dom';
import { PAGES, settingsPaths } from '#contracts/pages';
import { HomePage } from '../features/home';
import { SearchPage } from '../features/search';
import { SettingsPage } from '../features/settings';
import { StopPage } from '../features/stop';
import { ErrorPage, NotFoundPage } from './dead-ends';
import { Shell, type PageOptions } from './Shell';

export const router = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: ErrorPage,
    children: [
      { path: PAGES.home, Component: HomePage },
      { path: PAGES.search, Component: SearchPage, handle: { allowBottomNavbar: false } satisfies PageOptions },
      { path: PAGES.stop, Component: StopPage },
      ...settingsPaths.settings.map((path) => ({ path, Component: SettingsPage })),
      { path: '*', Component: NotFoundPage },
    ].map((page) => ({ ...page, ErrorBoundary: ErrorPage })),
  },
]);
