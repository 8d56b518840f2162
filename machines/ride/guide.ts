import { transition, type SnapshotFrom } from 'xstate';
import type { Phase, Progress, Ride } from '#contracts/ride';
import type { MachineStep } from '#contracts/trace';
import { alighting, cueOf, isAtEnd, type Cue } from '#transit/ride/cues';
import {
  CHANGE_SLACK,
  currentLeg,
  FIX_LIFE,
  isOnBoard,
  outlookOf,
  VAGUEST_METRES,
  type Outlook,
} from '#transit/ride/outlook';
import { lastStopOf, timeAt } from '#transit/ride/times';
import { Tracker, type Fix } from '#transit/ride/tracker';
import { HOUR, MINUTE, type Clock, type Instant, type Seconds } from '#transit/time/units';
import { rideMachine, type RideEvent, type Warning } from './machine';

export interface Surroundings {
  now: Clock;
  /** The stored ride. */
  ride: () => Ride | null;
  saveProgress: (progress: Progress) => void;
  forgetRide: () => void;
  warn: (warning: Warning, ride: Ride, outlook: Outlook) => void;
  /** Hears of each step, for the trace and the chart. */
  onStep?: (step: MachineStep) => void;
}

/** What is known of one leg, for as long as the page lives. */
interface Followed {
  startedAt: Instant;
  leg: number;
  tracker: Tracker;
  atEndSince?: Instant;
  hasConfirmed?: boolean;
  hasLostChange?: boolean;
  wasCancelled?: boolean;
  arrivedAt?: Instant;
}

/** How long the clock waits for the first fix after a start or a sleep. */
const FIRST_FIX: Seconds = 10;
/** How long "You have arrived" stays, if nobody closes it. */
const ARRIVAL_SHOWN: Seconds = 5 * MINUTE;
const ABANDONED: Seconds = 2 * HOUR;
/** More steps than a whole ride has, for one that is caught up on after a sleep. */
const MOST_CUES = 50;
/** A warning is dropped if the ride has already moved on from what it is about. */
const WARNED_OF: Partial<Record<Warning, Phase>> = { leave: 'leaveNow', getOff: 'gettingOff', missed: 'missed' };

type RideState = SnapshotFrom<typeof rideMachine>;
type Signals = Pick<Extract<RideState['value'], object>['guiding'], 'source' | 'change'>;

const NO_SIGNALS: Signals = { source: 'clock', change: 'holds' };

/**
 * Runs the ride machine on fixes and the clock. Positions stay in here: the machine and the store get none.
 *
 * A ride's phase must outlast a reload and be the same in every tab, so the stored ride alone holds it. The machine has
 * no actor: each event is put to it as a pure transition from the stored phase.
 */
export class RideGuide {
  /** The states beside the phase. They come from this page's fixes, and end with it. */
  private signals = NO_SIGNALS;
  /** The state that the trace last heard of. */
  private traced: RideState['value'] = 'idle';
  private followed: Followed | undefined;
  private fix: Fix | undefined;
  private watchedSince: Instant = 0;
  private heldUntil: Instant = 0;
  private warnings: Warning[] = [];

  constructor(private readonly around: Surroundings) {}

  get state(): RideState {
    const step = this.around.ride()?.progress.phase;
    const value = step === undefined ? 'idle' : step === 'arrived' ? step : { guiding: { step, ...this.signals } };
    return rideMachine.resolveState({ value, context: {} });
  }

  outlookFor(ride: Ride): Outlook {
    return outlookOf(ride, this.follow(ride).tracker, this.fix, this.around.now());
  }

  /** Says that a fix is on its way, or that none will come. */
  expectFix(isExpected: boolean): void {
    this.heldUntil = isExpected ? this.around.now() + FIRST_FIX : 0;
  }

  see(fix: Fix): void {
    const ride = this.around.ride();
    if (!ride || fix.accuracy > VAGUEST_METRES || fix.at <= (this.fix?.at ?? 0)) return;
    if (!this.fix || fix.at - this.fix.at > FIX_LIFE) this.watchedSince = fix.at;
    this.fix = fix;
    const followed = this.follow(ride);
    followed.tracker.see(fix, currentLeg(ride), isOnBoard(ride.progress.phase));
    if (isOnBoard(ride.progress.phase) && isAtEnd(currentLeg(ride), followed.tracker, fix))
      followed.atEndSince ??= fix.at;
    this.tick();
  }

  /** The rider's own word. */
  confirm(what: 'boarded' | 'alighted'): void {
    const ride = this.around.ride();
    if (!ride) return;
    this.take(ride, what === 'boarded' ? { type: 'BOARDED' } : alighting(ride, this.outlookFor(ride)), true);
    this.tick();
  }

  tick(): void {
    let ride = this.currentRide();
    for (let step = 0; ride && step < MOST_CUES && this.around.now() >= this.heldUntil; step++) {
      const { tracker, atEndSince, hasConfirmed = false } = this.follow(ride);
      const outlook = this.outlookFor(ride);
      const watchedFor = outlook.now - this.watchedSince;
      const cue = cueOf(ride, { outlook, tracker, fix: this.fix, watchedFor, hasConfirmed, atEndSince });
      if (!cue) break;
      this.take(ride, cue);
      ride = this.around.ride();
    }
    if (ride) this.report(ride);
  }

  /** Gives the phase that the event leads to. */
  private send(event: RideEvent): Phase | undefined {
    const { state } = this;
    if (!state.can(event)) return undefined;
    const [{ value }, actions] = transition(rideMachine, state, event);
    if (typeof value === 'object') this.signals = { source: value.guiding.source, change: value.guiding.change };
    this.trace(event.type, value);
    for (const action of actions) {
      if (action.type === 'warn') this.warnings.push((action.params as { warning: Warning }).warning);
      if (action.type === 'forgetRide') this.around.forgetRide();
    }
    return typeof value === 'object' ? value.guiding.step : value === 'arrived' ? value : undefined;
  }

  private trace(event: RideEvent['type'], to: RideState['value']): void {
    if (JSON.stringify(to) === JSON.stringify(this.traced)) return;
    this.around.onStep?.({ machine: rideMachine.id, event, from: this.traced, to, context: {} });
    this.traced = to;
  }

  /** The stored ride, unless it is over. It may be new, or another tab may have moved it on. */
  private currentRide(): Ride | null {
    const stored = this.around.ride();
    const now = this.around.now();
    if (stored && now > lastStopOf(stored.legs[stored.legs.length - 1]).time + ABANDONED) this.around.forgetRide();
    else if (stored?.progress.phase === 'arrived' && now >= (this.follow(stored).arrivedAt ??= now) + ARRIVAL_SHOWN)
      this.send({ type: 'ARRIVAL_TIMED_OUT' });

    const ride = this.around.ride();
    if (ride) this.follow(ride);
    else this.fix = this.followed = undefined;
    this.trace(ride ? 'RESUME' : 'END', this.state.value);
    return ride;
  }

  private follow(ride: Ride): Followed {
    const { leg, seen } = ride.progress;
    const { startedAt } = ride;
    if (this.followed?.startedAt !== startedAt) this.signals = NO_SIGNALS;
    if (this.followed?.startedAt !== startedAt || this.followed.leg !== leg) {
      this.followed = {
        startedAt,
        leg,
        tracker: new Tracker(currentLeg(ride), seen && { place: seen.stop, at: seen.at }),
      };
    }
    return this.followed;
  }

  private take(ride: Ride, cue: Cue, isRidersWord = false): void {
    const followed = this.follow(ride);
    const leg = currentLeg(ride);
    const { now, source, lag, position } = this.outlookFor(ride);
    const phase = this.send(cue);
    if (phase === undefined || phase === ride.progress.phase) return;

    let { seen } = ride.progress;
    if (cue.type === 'BOARDED' && (isRidersWord || source === 'clock')) {
      // Where they were seen while they waited says nothing about the vehicle.
      seen = { stop: 0, at: isRidersWord ? now : leg.stops[0].time + lag };
      followed.tracker = new Tracker(leg, { place: 0, at: seen.at });
      followed.hasConfirmed = isRidersWord;
    }
    const hasAlighted = cue.type === 'ALIGHTED';
    // A ride that is caught up on after a sleep got off when the vehicle arrived, not when the phone woke.
    const since = hasAlighted && source === 'clock' && !isRidersWord ? Math.min(now, lastStopOf(leg).time + lag) : now;
    const index = ride.progress.leg + Number(hasAlighted);
    const isByClock =
      (phase === 'arrived' && !position && !isRidersWord && followed.atEndSince === undefined) || undefined;
    this.around.saveProgress({ phase, leg: index, since, isByClock, seen: isOnBoard(phase) ? seen : undefined });
  }

  /** Tells the machine and the store what is known, and the rider what is due. */
  private report(ride: Ride): void {
    const followed = this.follow(ride);
    const leg = currentLeg(ride);
    const outlook = this.outlookFor(ride);
    const { progress } = ride;
    this.send({ type: outlook.source === 'gps' ? 'FIX_FOUND' : 'FIX_LOST' });
    // Between the two the state stays, so that it does not flicker.
    if (outlook.changeMargin < -CHANGE_SLACK) this.send({ type: 'CHANGE_LOST' });
    else if (outlook.changeMargin >= 0) this.send({ type: 'CHANGE_REGAINED' });

    // Only news counts: someone who got on after a cancellation is on another vehicle.
    if (isOnBoard(progress.phase) && leg.isCancelled && followed.wasCancelled === false)
      this.send({ type: 'STOP_CANCELLED' });
    followed.wasCancelled = leg.isCancelled ?? false;

    const { sighting } = followed.tracker;
    const stop = Math.floor(sighting?.place ?? 0);
    if (sighting && isOnBoard(progress.phase) && stop > (progress.seen?.stop ?? -1)) {
      const at = Math.round(sighting.at - timeAt(leg, sighting.place) + leg.stops[stop].time);
      this.around.saveProgress({ ...progress, seen: { stop, at } });
    }

    for (const warning of new Set(this.warnings.splice(0))) {
      const isDue =
        warning === 'changeLost' ? !followed.hasLostChange : (WARNED_OF[warning] ?? progress.phase) === progress.phase;
      followed.hasLostChange ||= warning === 'changeLost';
      if (isDue) this.around.warn(warning, ride, outlook);
    }
  }
}
