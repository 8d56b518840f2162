// Which of an answer's routes a rider is shown, and in what order. The web app uses this without the rest of the planner.
import type { Route, TransitDetails } from '#contracts/routes';
import { sumBy } from '../collections';
import { HOUR, MINUTE, type Instant, type Seconds } from '../time/units';
import { parseDuration, secondsOf, type MergedStep } from './legs';

export interface Offer {
  route: Pick<Route, 'lastOfNight'>;
  steps: readonly MergedStep[];
  start: Instant;
  end: Instant;
}

/** One way to go, with its other departures. */
export interface Card<Own extends Offer> {
  best: Own;
  others: Own[];
}

export interface Wishes {
  /** For arrive-by, and for the last departure. */
  isLatestBest: boolean;
  fewerChanges: boolean;
  lessWalking: boolean;
}

/** A change must save this much time, or walking. */
const LEAST_GAIN: Seconds = 3 * MINUTE;
const LEAST_WALK_SPARED = { usual: 6 * MINUTE, disliked: LEAST_GAIN };
/** A ride of one stop and no longer than this is walked, if another route does so and loses at most so long. */
const SHORT_HOP = { metres: 700, seconds: 8 * MINUTE };
const CHANGE_COST = { usual: 4 * MINUTE, disliked: 20 * MINUTE };
/** More, for one that may well be missed. */
const TIGHT_COST: Seconds = 3 * MINUTE;
/** A minute on foot costs so many more than one on board. */
const WALK_COST = { usual: 0.5, disliked: 3 };

/** Of two that end together, the one that lets the rider stay put for longer is the better. */
const UNDER_WAY_COST = 0.2;
/** Whoever waits this long in all is spending the night at a stop. */
const STRANDED: Seconds = 2 * HOUR;

/** A way that ends this long after another is no choice, unless it is easier. */
const FAR_BEHIND: Seconds = 2 * HOUR;

const waitingOf = ({ steps, start, end }: Offer): Seconds => end - start - secondsOf(steps);

/** One for each vehicle. */
const boardingsOf = ({ steps }: Offer): TransitDetails[] =>
  steps.flatMap(({ transitDetails: ride }) => (ride && !ride.staysOnBoard ? ride : []));

const walkingOf = ({ steps }: Offer): Seconds => secondsOf(steps.filter((step) => !step.transitDetails));

const linesOf = ({ transitLine, otherLines = [] }: TransitDetails): string[] =>
  [transitLine, ...otherLines].map(({ lineCode }) => lineCode);

function areOneWay(a: Offer, b: Offer): boolean {
  const [one, other] = [a, b].map(boardingsOf);
  return (
    one.length === other.length &&
    one.every((ride, at) => linesOf(ride).some((code) => linesOf(other[at]).includes(code)))
  );
}

const hasShortHop = ({ steps }: Offer): boolean =>
  steps.some(
    ({ transitDetails: ride, distanceMeters }, at) =>
      ride?.stopCount === 1 &&
      distanceMeters <= SHORT_HOP.metres &&
      !ride.staysOnBoard &&
      !steps.at(at + 1)?.transitDetails?.staysOnBoard,
  );

/** How often a way can be taken: as often as its rarest ride, if all of them are regular. */
export function headwayOf(offer: Offer): Seconds | undefined {
  const headways = boardingsOf(offer).map(({ headway }) => (headway === undefined ? Infinity : parseDuration(headway)));
  return Number.isFinite(Math.max(...headways)) ? Math.max(...headways) : undefined;
}

/** One card for each different way, the one that a rider would take first. */
export function cardsOf<Own extends Offer>(
  offers: readonly Own[],
  { isLatestBest, fewerChanges, lessWalking }: Wishes,
): Card<Own>[] {
  const endOf = ({ start, end }: Offer): number => (isLatestBest ? -start : end);
  const costOf = (offer: Offer): Seconds =>
    endOf(offer) +
    (offer.end - offer.start) * UNDER_WAY_COST +
    walkingOf(offer) * WALK_COST[lessWalking ? 'disliked' : 'usual'] +
    sumBy(
      boardingsOf(offer).slice(1),
      ({ tight }) => CHANGE_COST[fewerChanges ? 'disliked' : 'usual'] + (tight ? TIGHT_COST : 0),
    );
  const leastSpared = LEAST_WALK_SPARED[lessWalking ? 'disliked' : 'usual'];
  const isNeedless = (offer: Offer): boolean =>
    offers.some((simpler) => {
      if (waitingOf(simpler) > STRANDED) return false;
      const loss = endOf(simpler) - endOf(offer);
      if (waitingOf(offer) > Math.max(STRANDED, loss)) return true;
      if (offer.route.lastOfNight && !simpler.route.lastOfNight) return false;
      if (boardingsOf(simpler).length >= boardingsOf(offer).length) return false;
      if (hasShortHop(offer) && !lessWalking && loss <= SHORT_HOP.seconds) return true;
      // One that ends after the simpler is still worth its change if it is the quicker once under way.
      const isQuicker = offer.end - offer.start <= simpler.end - simpler.start - LEAST_GAIN;
      const savesTime = loss >= LEAST_GAIN || (loss <= -LEAST_GAIN && isQuicker);
      return boardingsOf(offer).length > 1 && !savesTime && walkingOf(simpler) < walkingOf(offer) + leastSpared;
    });

  const isNoEasier = (offer: Offer, { best }: Card<Own>): boolean =>
    boardingsOf(offer).length >= boardingsOf(best).length && walkingOf(offer) > walkingOf(best) - leastSpared;
  // One that is hours away still stays if it is the last of the night.
  const isFarBehind = (offer: Offer, { best }: Card<Own>): boolean =>
    endOf(offer) - endOf(best) > FAR_BEHIND && !offer.route.lastOfNight;

  const cards: Card<Own>[] = [];
  for (const offer of offers.filter((own) => !isNeedless(own)).sort((a, b) => costOf(a) - costOf(b))) {
    const card = cards.find(({ best }) => areOneWay(best, offer));
    if (card) card.others.push(offer);
    else if (!cards.some((own) => isFarBehind(offer, cards[0]) && isNoEasier(offer, own)))
      cards.push({ best: offer, others: [] });
  }
  for (const { others } of cards) others.sort((a, b) => a.start - b.start);
  return cards;
}
