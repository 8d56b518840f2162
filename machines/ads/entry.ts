import type { MachineEntry } from '../catalog';
import { adsMachine, type AdsEvent } from './machine';
import { SESSION_MS } from './rules';

export const adsEntry: MachineEntry = {
  machine: adsMachine,
  events: [
    ...(['withheld', 'premium', 'trial', 'allowed'] as const).map((standing) => ({
      type: 'STANDING_CHANGED' as const,
      standing,
    })),
    { type: 'SESSION_OPENED', isPrivate: false, msLeft: SESSION_MS },
    { type: 'SESSION_OPENED', isPrivate: true, msLeft: SESSION_MS },
    { type: 'FULLSCREEN_DUE', ad: 'interstitial' },
    { type: 'FULLSCREEN_DUE', ad: 'appOpen' },
    { type: 'TYPING_STARTED' },
    { type: 'TYPING_ENDED' },
  ] satisfies AdsEvent[],
  effects: { showInterstitial: { failures: ['timeout'] }, showAppOpen: { failures: ['timeout'] } },
};
