import { useMemo } from 'react';
import type { TravelOptions } from '#store/slices/planner';
import { HOUR, MINUTE, type Seconds } from '#transit/time/units';
import { useNow } from '../../platform/time';
import { useBoards } from '../arrivals';
import { journeyOf, minuteOf, useRoutes, type Journey, type Plan } from '../planner';
import { canBeCaught, cancellationsOn, chancesAfter, LATER_CHANCES, ranked } from './chances';
import type { Cancellation, Chance } from './chances';

export interface TripPlan {
  plan: Plan;
  /** The one to take. */
  journey?: Journey;
  /** Every journey of the last answer has left, as after a while in a pocket. That is not "no journeys". */
  isSpent: boolean;
  later: Chance[];
  cancellations: Cancellation[];
  /** Those whose alerts bear on the trip: the journey's, and the usual ones that are cancelled. */
  rides: Journey['rides'];
  /** Absent unless it was asked for and is known. */
  last?: Journey | 'allNight' | 'lastHasLeft';
}

const MOST_BOARDS = 6;
/** Nobody needs the last bus for a walk this short. */
const SHORT_WALK_MINUTES = 20;
const USUAL_FOR: Seconds = 15 * MINUTE;

const useJourneys = ({ answer }: Plan): Journey[] =>
  useMemo(() => answer?.routes.map((route) => journeyOf(route, answer.when)) ?? [], [answer]);

function useLast(from: string | undefined, to: string | undefined, options: TravelOptions): TripPlan['last'] {
  const now = useNow();
  const plan = useRoutes(from, to, { isLast: true }, options);
  const journeys = useJourneys(plan).filter(({ rides }) => rides.length > 0);
  for (const { kind } of plan.answer?.notices ?? []) if (kind === 'allNight' || kind === 'lastHasLeft') return kind;
  return journeys.find((journey) => canBeCaught(journey, now));
}

/** The way that the timetable gives. The planner leaves out a line that is suspended, and its rider must hear why. */
function useUsual(from: string | undefined, to: string | undefined, options: TravelOptions): Journey[] {
  const when = { kind: 'departure', time: Math.ceil(useNow() / USUAL_FOR) * USUAL_FOR } as const;
  return ranked(useJourneys(useRoutes(from, to, { when, timetableOnly: true }, options)), options).slice(0, 1);
}

/** A trip from now on, kept fresh. It is planned again from a later time only if one answer has too few chances. */
export function useTripPlan(
  from: string | undefined,
  to: string | undefined,
  options: TravelOptions,
  wantsLast: boolean,
): TripPlan {
  const now = useNow();
  const plan = useRoutes(from, to, {}, options);
  const all = useJourneys(plan);
  const coming = all.filter((one) => canBeCaught(one, now));
  const isSpent = coming.length < all.length && coming.every(({ rides }) => rides.length === 0);
  const journeys = isSpent ? [] : ranked(coming, options);
  const journey = journeys.at(0);

  const known = journey ? chancesAfter(journey, journeys) : [];
  const needsMore = journey !== undefined && journey.rides.length > 0 && known.length < LATER_CHANCES;
  const time = (minuteOf((known.at(-1) ?? journey)?.start ?? 0) + 1) * MINUTE;
  const more = useJourneys(useRoutes(needsMore ? from : undefined, to, { when: { kind: 'departure', time } }, options));
  const later = needsMore ? chancesAfter(journey, [...journeys, ...ranked(more, options)]) : known;

  const usual = useUsual(plan.answer && from, to, options);
  const ways = [...journeys.slice(0, 1), ...usual, ...journeys.slice(1)];
  const stopCodes = ways.flatMap(({ rides }) => rides.map(({ stopDetails }) => stopDetails.departureStop.stopCode));
  const boards = useBoards([...new Set(stopCodes)].slice(0, MOST_BOARDS).sort(), 'slow').map(
    ({ stopCode, content }) =>
      [stopCode, content.state === 'shown' ? content.rows.flatMap(({ arrivals }) => arrivals) : []] as const,
  );
  const isShortWalk = journey?.rides.length === 0 && journey.minutes <= SHORT_WALK_MINUTES;
  const until = journey?.rides.length ? (later.at(-1) ?? journey).start : now + HOUR;
  const cancellations = cancellationsOn(ways, new Map(boards), now, until);
  const suspended = usual
    .flatMap(({ rides }) => rides)
    .filter(({ transitLine }) => cancellations.some(({ arrival }) => arrival.lineCode === transitLine.lineCode));
  return {
    plan,
    journey,
    isSpent,
    later,
    cancellations,
    rides: [...(journey?.rides ?? []), ...suspended],
    last: useLast(wantsLast && journey && !isShortWalk ? from : undefined, to, options),
  };
}
