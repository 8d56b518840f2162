import type { EditionConfig, Place } from '#contracts/edition';
import type { RouteRequest, Routes } from '#contracts/routes';
import { ridePathsOf, type RidePaths } from '../catalog/shapes/ride-paths';
import type { LiveData } from '../live/model';
import type { StopLinks } from '../streets/stop-links';
import type { StreetMap } from '../streets/street-map';
import type { Instant } from '../time/units';
import type { Network } from '../timetable/network';
import { routeOf } from './answer/route';
import { textsIn } from './answer/texts';
import { createEngine, type Engine } from './engine';
import { lastOutcomeOf, outcomeOf } from './outcome';
import { queryOf } from './query';
import type { Footpaths } from './walking/footpaths';

export interface PlannerOptions {
  /** The edition's, for their ids. */
  places?: readonly Place[];
  /** Without them, rides are drawn from stop to stop. */
  ridePaths?: RidePaths;
  links?: StopLinks;
  footpaths?: Footpaths;
  /** For a request that names none. */
  units?: EditionConfig['units'];
  hourCycle?: EditionConfig['hourCycle'];
}

export interface Planner {
  /** Answers a valid body of `POST /v1/routes`, or throws a `Refusal`. */
  plan: (request: RouteRequest, moment: { now: Instant; live?: readonly LiveData[]; streets?: StreetMap }) => Routes;
  walkerOn: Engine['walkerOn'];
}

export function createPlanner(
  network: Network,
  { places = [], ridePaths = ridePathsOf(network), links, footpaths, units = 'METRIC', hourCycle }: PlannerOptions = {},
): Planner {
  const engine = createEngine(network, links, footpaths);

  return {
    walkerOn: engine.walkerOn,
    plan(request, { now, live = [], streets }) {
      const walker = engine.walkerOn(streets);
      const query = queryOf(network, places, request, now);
      const planning = { engine, walker, scheduleAt: (instant: Instant) => engine.scheduleAt(instant, live, now) };
      const isLast = request.lastDeparture ?? request.transitPreferences?.lastDeparture;
      const { choices, notices } = (isLast ? lastOutcomeOf : outcomeOf)(planning, query);

      const texts = textsIn(request.languageCode ?? '', request.units ?? units, hourCycle);
      const writer = { network, walker, isAlongPathways: engine.isAlongPathways, ridePaths, texts, query, now };
      const routes = (request.multipleRoutes === false ? choices.slice(0, 1) : choices).map((choice) =>
        routeOf(writer, choice),
      );
      return notices.length > 0 ? { routes, notices } : { routes };
    },
  };
}
