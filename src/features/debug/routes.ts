import type { RouteObject } from 'react-router-dom';
import { settingsPaths } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const debugRoutes: RouteObject[] = lazyPage(
  settingsPaths.debug,
  async () => (await import('./DebugPage')).DebugPage,
  { allowBottomAd: false },
);
