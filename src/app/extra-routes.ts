import type { RouteObject } from 'react-router-dom';
import { PAGES, settingsPaths } from '#contracts/pages';
import { lazyPage } from '../ui/page';
import { FullVersion } from './gates';

const NAMES = ['yourPremium', 'premiumPlans', 'buySubscription', 'buyLifetime', 'privacy', 'tour'] as const;

const besideSettings = NAMES.flatMap((name) =>
  lazyPage(name === 'tour' ? PAGES.tour : settingsPaths[name], async () => (await import('./extras')).pages[name](), {
    allowBottomAd: false,
  }),
);

const forWalls = [
  ...lazyPage(PAGES.hall, async () => (await import('./extras')).pages.hall(), {
    allowBottomAd: false,
    hasNoShell: (query) => Boolean(query.get('sc')),
  }),
  ...lazyPage(PAGES.stopTimetable, async () => (await import('./extras')).pages.stopTimetable()),
];

export const extraRoutes: RouteObject[] = [...besideSettings, { Component: FullVersion, children: forWalls }];
