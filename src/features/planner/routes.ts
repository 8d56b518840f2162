import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const plannerRoutes = [
  ...lazyPage(PAGES.planner, async () => (await import('./PlannerPage')).PlannerPage),
  ...lazyPage(PAGES.trip, async () => (await import('./TripPage')).TripPage),
];
