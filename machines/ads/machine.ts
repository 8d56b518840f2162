import { assign, emit, setup } from 'xstate';
import type { FullscreenAd } from '#contracts/ads';
import { effect, supplied } from '../effects';

const RERENDER_MS = 40_000;

/** `withheld`: there are no ads to show, or it is not yet known whether the rider has paid. */
export type Standing = 'withheld' | 'premium' | 'trial' | 'allowed';

export type AdsEvent =
  | { type: 'STANDING_CHANGED'; standing: Standing }
  | { type: 'SESSION_OPENED'; isPrivate: boolean; msLeft: number }
  | { type: 'FULLSCREEN_DUE'; ad: FullscreenAd }
  | { type: 'TYPING_STARTED' | 'TYPING_ENDED' };

const becomes = (standing: Standing) =>
  ({ guard: { type: 'standingIs', params: { standing } }, target: `.${standing}` }) as const;

export const adsMachine = setup({
  types: {
    context: {} as { isPrivate: boolean; msLeft: number },
    events: {} as AdsEvent,
    emitted: {} as { type: 'RERENDER' },
  },
  actors: { showInterstitial: effect(), showAppOpen: effect() },
  actions: {
    /** Resumes the stored session or starts one, and answers with SESSION_OPENED. */
    openSession: supplied,
    noteSession: assign(({ event }) =>
      event.type === 'SESSION_OPENED' ? { isPrivate: event.isPrivate, msLeft: event.msLeft } : {},
    ),
    rerender: emit({ type: 'RERENDER' }),
  },
  guards: {
    standingIs: ({ event }, { standing }: { standing: Standing }) =>
      event.type === 'STANDING_CHANGED' && event.standing === standing,
    isPrivate: ({ context }) => context.isPrivate,
    isInterstitial: ({ event }) => event.type === 'FULLSCREEN_DUE' && event.ad === 'interstitial',
  },
  delays: { sessionEnd: ({ context }) => context.msLeft, rerender: RERENDER_MS },
}).createMachine({
  id: 'ads',
  context: { isPrivate: false, msLeft: 0 },
  initial: 'withheld',
  on: { STANDING_CHANGED: [becomes('withheld'), becomes('premium'), becomes('trial'), becomes('allowed')] },
  states: {
    withheld: {},
    premium: {},
    trial: {},
    allowed: {
      initial: 'opening',
      on: { SESSION_OPENED: { target: '.session', actions: 'noteSession' } },
      states: {
        opening: { entry: 'openSession' },
        session: {
          type: 'parallel',
          after: { sessionEnd: 'opening' },
          states: {
            bottom: {
              initial: 'standard',
              on: { TYPING_STARTED: '.hidden' },
              states: {
                standard: { always: { guard: 'isPrivate', target: 'private' } },
                private: { after: { rerender: { target: 'private', reenter: true, actions: 'rerender' } } },
                hidden: { on: { TYPING_ENDED: 'standard' } },
              },
            },
            fullscreen: {
              initial: 'none',
              states: {
                none: {
                  on: { FULLSCREEN_DUE: [{ guard: 'isInterstitial', target: 'interstitial' }, { target: 'appOpen' }] },
                },
                interstitial: { invoke: { src: 'showInterstitial', onDone: 'none', onError: 'none' } },
                appOpen: { invoke: { src: 'showAppOpen', onDone: 'none', onError: 'none' } },
              },
            },
          },
        },
      },
    },
  },
});
