import type { Route } from '#contracts/routes';
import { minBy } from '../collections';
import { MINUTE, type Seconds } from '../time/units';
import type { Journey, Outline } from './journey';
import { CHANGE_COST, effortOf } from './probe';
import type { Query } from './query';
import { USUAL_GAIT, WINDING, type Walk } from './walking/model';

export type OnFoot = Outline & Walk;

export interface Choice {
  journey: Journey | OnFoot;
  labels: Route['routeLabels'];
  isLongWalk: boolean;
  isLastOfNight?: boolean;
}

const MOST_ROUTES = 5;
/** Walking competes if it ends no more than this after the best ride. */
export const WALK_MARGIN: Seconds = 15 * MINUTE;
/** A longer walk is offered only if nothing beats it. */
const LONG_WALK: Seconds = 40 * MINUTE;
/** Nobody waits for a bus that arrives later than a walk this short. */
const SHORT_WALK: Seconds = 10 * MINUTE;
/** Less walking than this is not a reason to prefer a journey. */
export const NOTICEABLE_WALK: Seconds = 3 * MINUTE;
/** A journey goes if another's advantages are this many times its own. */
const OUTCLASSED = 3;
/** Another way is offered if it takes at most this share of the fastest's effort, and this much more. */
const NEARLY_AS_GOOD = { share: 1.25, seconds: 5 * MINUTE };

export const hasRides = (journey: Journey | OnFoot): journey is Journey => 'rides' in journey;

/** Lower is better: when it arrives or, for arrive-by, how early it leaves. */
export const endOf = ({ way }: Query, { leaves, arrives }: Outline): number => (way === 1 ? arrives : -leaves);

interface Candidates {
  usual: readonly Journey[];
  /** With longer walks than the rider prefers. They end well before the usual ones. */
  further: readonly Journey[];
  walk?: OnFoot;
}

type AreOneWay = (a: Journey, b: Journey) => boolean;

/** Up to five that a local would weigh against each other, the earliest arrival or latest departure first. */
export function choose(query: Query, { usual, further, walk }: Candidates, areOneWay: AreOneWay): Choice[] {
  const endFor = (outline: Outline): number => endOf(query, outline);
  const inOrder = (a: Outline, b: Outline): number => endFor(a) - endFor(b) || effortOf(a) - effortOf(b);

  const isWelcome = walk !== undefined && isWithinWishes(query, walk);
  const rides = usual.filter((ride) => !isWelcome || !walkingBeats(walk, ride, endFor)).sort(inOrder);
  const fastest = rides.at(0);
  const first = further.at(0) ?? fastest;
  const lead = walk && first ? endFor(first) - endFor(walk) : Infinity;
  const competes = lead >= 0 || (isWelcome && lead >= -WALK_MARGIN && walk.walking <= LONG_WALK);
  const onFoot = walk && competes ? [walk] : [];
  const kept = fastest ? distinct(query, fastest, rides) : [];
  const ways = fastest ? differentWays(fastest, rides, endFor, areOneWay) : [];

  const fewestChanges = minBy(kept, (ride) => (ride.changes < kept[0].changes ? ride.changes : Infinity));
  const leastWalking = minBy(kept, (ride) =>
    ride.walking <= kept[0].walking - NOTICEABLE_WALK ? ride.walking : Infinity,
  );
  const easier = query.preference === 'LESS_WALKING' ? [leastWalking, fewestChanges] : [fewestChanges, leastWalking];
  const byPriority = new Set(
    [...further, fastest, ...onFoot, easier[0], ways.at(0), easier[1], ...ways, ...kept].filter(
      (own) => own !== undefined,
    ),
  );
  // A route with a long walk may still have fewer changes than any of the usual ones.
  const hasFewest = further.every(({ changes }) => changes >= (fewestChanges?.changes ?? 0));
  return [...byPriority]
    .slice(0, MOST_ROUTES)
    .sort(inOrder)
    .map((journey, rank) => ({
      journey,
      isLongWalk: hasRides(journey) && further.includes(journey),
      labels: [
        rank === 0 ? ('DEFAULT_ROUTE' as const) : ('DEFAULT_ROUTE_ALTERNATE' as const),
        ...(journey === fewestChanges && hasFewest ? (['FEWEST_CHANGES'] as const) : []),
        ...(journey === leastWalking ? (['LEAST_WALKING'] as const) : []),
      ],
    }));
}

/** The best of each other way that is nearly as good. It is worth knowing even where the fastest beats it in every respect. */
function differentWays(
  fastest: Journey,
  rides: readonly Journey[],
  endFor: (outline: Outline) => number,
  areOneWay: AreOneWay,
): Journey[] {
  const costOf = (ride: Journey): Seconds => endFor(ride) + ride.walking + ride.changes * CHANGE_COST;
  const ways = [fastest];
  for (const ride of rides.toSorted((a, b) => costOf(a) - costOf(b))) {
    const isSensible =
      effortOf(ride) <= NEARLY_AS_GOOD.share * effortOf(fastest) + NEARLY_AS_GOOD.seconds &&
      endFor(ride) <= endFor(fastest) + 2 * WALK_MARGIN;
    // A way that is another with a vehicle added is no choice.
    const addsTo = (other: Journey): boolean =>
      ride.changes > other.changes && ride.rides.some(({ run }) => other.rides.some((own) => own.run === run));
    if (isSensible && !ways.some((other) => areOneWay(other, ride) || addsTo(other))) ways.push(ride);
  }
  return ways.slice(1);
}

/** A rider who has asked for shorter walks than usual does not want the bus taken away for a long one. */
const isWithinWishes = ({ gait }: Query, walk: OnFoot): boolean =>
  gait.longestMetres >= USUAL_GAIT.longestMetres || walk.metres <= gait.longestMetres * WINDING;

function walkingBeats(walk: OnFoot, ride: Journey, endOf: (outline: Outline) => number): boolean {
  if (endOf(walk) > endOf(ride)) return false;
  // A later ride stays if it is clearly quicker once under way, and spares a good part of the walk.
  return walk.walking <= Math.max(SHORT_WALK, ride.arrives - ride.leaves + NOTICEABLE_WALK, ride.walking * 1.5);
}

/** In seconds, all that one journey has over another. */
const advantage = (one: Outline, other: Outline): Seconds =>
  Math.max(0, one.leaves - other.leaves) +
  Math.max(0, other.arrives - one.arrives) +
  Math.max(0, other.walking - one.walking) +
  Math.max(0, other.changes - one.changes) * CHANGE_COST;

const outclasses = (one: Journey, other: Journey): boolean =>
  advantage(one, other) >= OUTCLASSED * advantage(other, one);

/** The same vehicles; or some of them, with nothing else to choose between the two. */
function areAlike(a: Journey, b: Journey): boolean {
  if (a.changes !== b.changes) return false;
  const shared = a.rides.filter(({ run }) => b.rides.some((ride) => ride.run === run)).length;
  if (shared === Math.min(a.rides.length, b.rides.length)) return true;
  return shared > 0 && Math.abs(a.walking - b.walking) < NOTICEABLE_WALK;
}

/** The fastest and, in their order, those that add something to it and to each other. */
function distinct({ preference }: Query, fastest: Journey, rides: readonly Journey[]): Journey[] {
  const easiestFirst = rides.toSorted((a, b) => effortOf(a) - effortOf(b));
  const mostEffort = (preference ? 2 : 1.5) * effortOf(fastest) + 2 * CHANGE_COST;
  const kept = new Set([fastest]);
  for (const ride of easiestFirst) {
    const isPreferredTo = (other: Journey): boolean =>
      preference === 'FEWER_TRANSFERS'
        ? ride.changes < other.changes
        : preference === 'LESS_WALKING' && ride.walking <= other.walking - NOTICEABLE_WALK;
    const addsNothing = [...kept].some(
      (other) => !isPreferredTo(other) && (areAlike(other, ride) || outclasses(other, ride)),
    );
    if (!addsNothing && effortOf(ride) <= mostEffort) kept.add(ride);
  }
  return rides.filter((ride) => kept.has(ride));
}
