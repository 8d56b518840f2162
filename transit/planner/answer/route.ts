import type { Point } from '#contracts/common';
import type { Leg, Route, Step, TransitDetails } from '#contracts/routes';
import { encodePath, lengthOf } from '../../catalog/shapes/polyline';
import type { RidePaths } from '../../catalog/shapes/ride-paths';
import { sumBy } from '../../collections';
import { priceRides } from '../../fares';
import { boundsOf } from '../../geo';
import { hash } from '../../hash';
import type { Instant, Seconds } from '../../time/units';
import type { PlatformIndex } from '../../timetable/model';
import { runIdOf, type Network } from '../../timetable/network';
import { hasRides, type Choice } from '../choose';
import type { Engine } from '../engine';
import type { Journey, Ride } from '../journey';
import { ridesOf } from '../legs';
import type { Query } from '../query';
import { arrivalOf, departureOf, patternOf, type Run } from '../schedule/model';
import { profileOf, secondsToWalk, type Trace, type Walk, type Walker } from '../walking/model';
import { choicesAt } from './choices';
import { nameEntrances } from './entrances';
import { countLifts } from './lifts';
import { locationOf, transitDetailsOf } from './ride';
import type { Texts } from './texts';

export interface Writer {
  network: Network;
  walker: Walker;
  isAlongPathways: Engine['isAlongPathways'];
  ridePaths: RidePaths;
  texts: Texts;
  query: Query;
  now: Instant;
}

/** A step before it is written out. */
interface Stretch {
  from: Point;
  to: Point;
  path: Point[];
  metres: number;
  seconds: Seconds;
  details?: TransitDetails;
  trace?: Trace;
}

function walked(
  { query }: Writer,
  from: Point,
  to: Point,
  walk: Walk & { seconds?: Seconds },
  isBackwards = false,
): Stretch {
  const trace = walk.trace(isBackwards);
  const seconds = walk.seconds ?? secondsToWalk(walk.effort, query.gait);
  return { from, to, path: [from, ...trace.via, to], metres: walk.metres, seconds, trace };
}

/** The table of changes holds only their lengths, so the way is found again. It is left straight if it is another. */
function changeTo(writer: Writer, left: PlatformIndex, ride: Ride): Stretch[] {
  const { network, walker, query } = writer;
  const { changeMetres: metres, changeEffort: effort = metres, changeSeconds } = ride;
  const joined = ride.run.course.platforms[ride.from];
  const isInside = changeSeconds !== undefined && writer.isAlongPathways(left, joined, query.gait);
  if (metres === 0 && !isInside) return [];
  const [from, to] = [left, joined].map((platform) => network.platforms[platform]);
  const way = from.station === to.station ? undefined : walker.between(left, joined, effort + 1, profileOf(query.gait));
  const trace = way && way.effort >= effort - 1 ? way.trace : (): Trace => ({ via: [] });
  return [walked(writer, from, to, { metres, effort, trace, seconds: isInside ? changeSeconds : undefined })];
}

function stretchesOf(writer: Writer, journey: Journey): Stretch[] {
  const { schedule, rides, first, last } = journey;
  const { network, ridePaths, query } = writer;
  const stretches = [walked(writer, query.origin, network.platforms[first.platform], first)];
  let leftAt = first.platform;
  for (const [index, ride] of rides.entries()) {
    const { run } = ride;
    const stops = Array.from(run.course.platforms.subarray(ride.from, ride.to + 1), (own) => network.platforms[own]);
    const from = stops[0];
    const to = stops[stops.length - 1];
    stretches.push(...changeTo(writer, leftAt, ride));
    leftAt = run.course.platforms[ride.to];
    const path = patternOf(run) < network.patterns.length ? ridePaths(patternOf(run), ride.from, ride.to) : stops;
    const seconds = arrivalOf(run, ride.to) - departureOf(run, ride.from);
    stretches.push({
      from,
      to,
      path,
      metres: lengthOf(path),
      seconds,
      details: Object.assign(transitDetailsOf(writer, schedule, ride), choicesAt(network, query, journey, index)),
    });
  }
  // The last walk was measured from the destination.
  stretches.push(walked(writer, network.platforms[last.platform], query.destination, last, true));
  nameEntrances(network, query, stretches);
  return stretches.filter(({ seconds, details }) => details ?? seconds > 0);
}

function stepOf({ texts }: Writer, { from, to, path, metres, seconds, details, trace }: Stretch): Step {
  return {
    travelMode: details ? 'TRANSIT' : 'WALK',
    distanceMeters: Math.round(metres),
    staticDuration: `${seconds}s`,
    polyline: { encodedPolyline: encodePath(path) },
    startLocation: locationOf(from),
    endLocation: locationOf(to),
    localizedValues: { distance: { text: texts.distance(metres) }, staticDuration: { text: texts.duration(seconds) } },
    transitDetails: details,
    estimated: trace && !trace.turns ? true : undefined,
    turns: trace?.turns,
    mayHaveSteps: trace?.mayHaveSteps ? true : undefined,
  };
}

/** Each ride is a segment of its own, and no two walks follow each other. */
const segmentsOf = (steps: readonly Step[]): Leg['stepsOverview']['multiModalSegments'] =>
  steps.map(({ travelMode }, index) => ({ stepStartIndex: index, stepEndIndex: index, travelMode }));

/** It leaves out times and stops, so that a delay does not turn a shared route into another. */
function routeIdOf({ patterns, lines }: Network, { schedule, rides }: Journey): string {
  const nameOf = (run: Run): string =>
    run.day
      ? runIdOf(patterns[patternOf(run)], run.day.day, run.index)
      : `${lines[schedule.paths[run.path].line].code}.${schedule.base + run.start}`;
  return hash(rides.map(({ run }) => nameOf(run)).join()).toString(36);
}

const priceOf = (network: Network, { schedule: { base, paths }, rides }: Journey): ReturnType<typeof priceRides> =>
  priceRides(
    network,
    rides.map(({ run, from, to, staysAboard }) => ({
      line: paths[run.path].line,
      pattern: run.path,
      platforms: Array.from(run.course.platforms.subarray(from, to + 1)),
      leaves: base + departureOf(run, from),
      arrives: base + arrivalOf(run, to),
      staysAboard,
    })),
  );

export function routeOf(writer: Writer, { journey, labels, isLongWalk, isLastOfNight }: Choice): Route {
  const { network, texts, query } = writer;
  const stretches = hasRides(journey)
    ? stretchesOf(writer, journey)
    : [walked(writer, query.origin, query.destination, journey)];
  const steps = stretches.map((stretch) => stepOf(writer, stretch));
  if (query.gait.isStepFree && hasRides(journey)) countLifts(network, journey.rides, ridesOf(steps));
  const price = hasRides(journey) && network.fares ? priceOf(network, journey) : undefined;
  ridesOf(steps).forEach((ride, at) => (ride.fare = price?.fares[at]));
  const path = ([] as Point[]).concat(...stretches.map((stretch) => stretch.path));
  const { south, west, north, east } = boundsOf(path);
  const metres = sumBy(steps, (step) => step.distanceMeters);
  const seconds = journey.arrives - journey.leaves;
  const duration = { text: texts.duration(seconds) };
  const totals = {
    distanceMeters: metres,
    duration: `${seconds}s`,
    staticDuration: `${seconds}s`,
    polyline: { encodedPolyline: encodePath(path) },
    localizedValues: { distance: { text: texts.distance(metres) }, duration, staticDuration: duration },
  };
  const leg: Leg = {
    startLocation: locationOf(query.origin),
    endLocation: locationOf(query.destination),
    steps,
    stepsOverview: { multiModalSegments: segmentsOf(steps) },
    ...totals,
  };
  return {
    routeId: hasRides(journey) ? routeIdOf(network, journey) : 'walk',
    routeLabels: labels,
    changes: journey.changes,
    longWalkMeters:
      isLongWalk && hasRides(journey) ? Math.round(Math.max(journey.first.metres, journey.last.metres)) : undefined,
    lastOfNight: isLastOfNight ? true : undefined,
    travelAdvisory: price?.advisory,
    legs: [leg],
    viewport: { low: { latitude: south, longitude: west }, high: { latitude: north, longitude: east } },
    ...totals,
  };
}
