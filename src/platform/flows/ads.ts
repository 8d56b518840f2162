import type { Actor } from 'xstate';
import type { adsMachine } from '#machines/ads/machine';
import type { Trigger } from '#machines/ads/rules';

export interface AdsFlow {
  actor: Actor<typeof adsMachine>;
  /** Looks at the clock again. Timers sleep with the phone. */
  wake: () => void;
  /** Shows a fullscreen ad, if the rules allow one now. */
  offerFullscreen: (trigger: Trigger) => void;
  /** Whether the banner about to be shown may be a collapsible one. If so, that is noted. */
  takeCollapsibleTurn: () => boolean;
}
