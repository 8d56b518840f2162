import { assign, fromPromise, setup } from 'xstate';
import type { Offer } from '#contracts/bridge';
import { codeOf, doubling, effect } from '../effects';

const TIMEOUT_MS = 15_000;
const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 300_000;
/** Asking again would change nothing. Any other failure is retried for as long as it takes. */
export const FINAL_REFUSALS: readonly string[] = [
  'purchase_not_found',
  'purchase_of_another_account',
  'purchase_ended',
];

export type Order = Pick<Offer, 'kind' | 'productId' | 'basePlanId'>;

export type PurchaseEvent =
  | { type: 'BUY'; order: Order }
  | {
      type:
        | 'SIGNED_IN'
        | 'SIGNED_OUT'
        | 'REFRESH'
        | 'RESTORE'
        | 'DISMISS'
        | 'PAID'
        | 'CANCELLED'
        | 'PENDING'
        | 'STORE_FAILED';
    };

const failure = ({ event }: { event: { error: unknown } }): { code: string } => ({ code: codeOf(event.error) });
const failed = { target: 'failed', actions: { type: 'noteFailure', params: failure } } as const;
const storeFailed = {
  target: 'failed',
  actions: { type: 'noteFailure', params: { code: 'storeUnavailable' } },
} as const;
const atRest = { BUY: 'opening', RESTORE: 'restoring', DISMISS: 'idle' } as const;
const answers = { CANCELLED: 'cancelled', PENDING: 'pending', STORE_FAILED: storeFailed } as const;

export const purchaseMachine = setup({
  types: { context: {} as { failures: number; problem: string | null }, events: {} as PurchaseEvent },
  actors: {
    readEntitlement: effect(),
    /** Ends when the store's sheet is open. */
    openStore: fromPromise<undefined, Order | undefined>(() =>
      Promise.reject(new Error('This effect has not been supplied.')),
    ),
    /** Stores what the rider owns in the store as unconfirmed. */
    findPurchases: effect(),
    /** Sends each unconfirmed purchase to the gateway, and reads the entitlement that results. */
    confirmPurchases: effect(),
  },
  actions: {
    noteFailure: assign(({ context }, { code }: { code: string }) => ({
      failures: context.failures + 1,
      problem: code,
    })),
    clearFailures: assign({ failures: 0, problem: null }),
  },
  guards: {
    isFinal: (_, { code }: { code: string }) => FINAL_REFUSALS.includes(code),
    isOwned: (_, { code }: { code: string }) => code === 'alreadyOwned',
  },
  delays: {
    timeout: TIMEOUT_MS,
    backoff: ({ context }) => doubling(context.failures, FIRST_RETRY_MS, LONGEST_RETRY_MS),
  },
}).createMachine({
  id: 'purchase',
  context: { failures: 0, problem: null },
  initial: 'signedOut',
  states: {
    signedOut: { entry: 'clearFailures', on: { SIGNED_IN: 'signedIn' } },
    signedIn: {
      type: 'parallel',
      on: { SIGNED_OUT: 'signedOut' },
      states: {
        entitlement: {
          initial: 'reading',
          states: {
            reading: {
              invoke: { src: 'readEntitlement', onDone: 'read', onError: 'unreadable' },
              after: { timeout: 'unreadable' },
            },
            read: { on: { REFRESH: 'reading' } },
            unreadable: { on: { REFRESH: 'reading' } },
          },
        },
        order: {
          initial: 'idle',
          // In any state: a pending payment clears days later, and a stored one is found at the next start.
          on: { PAID: '.confirming' },
          states: {
            idle: { entry: 'clearFailures', on: { BUY: 'opening', RESTORE: 'restoring' } },
            opening: {
              tags: 'busy',
              entry: 'clearFailures',
              invoke: {
                src: 'openStore',
                input: ({ event }) => (event.type === 'BUY' ? event.order : undefined),
                onDone: 'inStore',
                onError: [{ guard: { type: 'isOwned', params: failure }, target: 'restoring' }, failed],
              },
              on: answers,
            },
            inStore: { tags: 'busy', on: { ...answers, DISMISS: 'idle' } },
            restoring: {
              tags: 'busy',
              entry: 'clearFailures',
              invoke: { src: 'findPurchases', onDone: 'confirming', onError: failed },
            },
            confirming: {
              tags: 'busy',
              invoke: {
                src: 'confirmPurchases',
                onDone: 'purchased',
                onError: [
                  { guard: { type: 'isFinal', params: failure }, ...failed },
                  { ...failed, target: 'retrying' },
                ],
              },
            },
            retrying: { after: { backoff: 'confirming' }, on: { REFRESH: 'confirming' } },
            purchased: { entry: 'clearFailures', on: atRest },
            pending: { on: atRest },
            cancelled: { on: atRest },
            failed: { on: atRest },
          },
        },
      },
    },
  },
});
