import type { RouteObject } from 'react-router-dom';
import { PAGES, settingsPaths } from '#contracts/pages';
import { lazyPage } from '../ui/page';

const NAMES = ['yourPremium', 'premiumPlans', 'buySubscription', 'buyLifetime', 'privacy', 'tour'] as const;

export const extraRoutes: RouteObject[] = NAMES.flatMap((name) =>
  lazyPage(name === 'tour' ? PAGES.tour : settingsPaths[name], async () => (await import('./extras')).pages[name](), {
    allowBottomAd: false,
  }),
);
