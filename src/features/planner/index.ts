export { HERE, plannerPath, tripPath, type TripQuestion } from './address';
export { CertaintyMark } from './CertaintyMark';
export { useHandingOver } from './handed-route';
export { journeyOf, minuteOf, type Journey } from './journeys';
export { RouteNotices } from './RouteNotices';
export { useRoutes, type Plan } from './useRoutes';
