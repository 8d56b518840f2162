import { createActor, fromPromise, type Actor, type ActorOptions, type AnyActorLogic } from 'xstate';
import { accountTokenSchema, BILLING_PATHS, confirmedSchema } from '#contracts/billing';
import type { Purchase } from '#contracts/bridge';
import { entitlementSchema } from '#contracts/entitlement';
import { codeOf } from '#machines/effects';
import { FINAL_REFUSALS, purchaseMachine } from '#machines/purchase/machine';
import { selectIsPremium } from '#store/premium/selectors';
import { entitlementRead, purchaseReceived, purchaseSettled } from '#store/premium/slice';
import type { AppStore } from '#store/store';
import { AccountError } from '../platform/accounts/backend';
import type { callHost } from '../platform/bridge';
import { tracedBy } from '../platform/flows/wiring';

export interface PurchaseEffects {
  /** Whose store it is. The web has none. */
  client: 'web' | 'android' | 'ios';
  callHost: typeof callHost;
  /** Calls the gateway as the rider. */
  post: (uid: string, path: string, body?: object) => Promise<unknown>;
  readEntitlement: (uid: string) => Promise<unknown>;
  /** In milliseconds. */
  askServerTime: () => Promise<number>;
  clock?: ActorOptions<AnyActorLogic>['clock'];
}

/** Joins the purchase machine to the store, the gateway and the wrapper. It touches no browser global. */
export function startPurchaseFlow(store: AppStore, effects: PurchaseEffects): Actor<typeof purchaseMachine> {
  const { dispatch, getState, journal } = store;
  const { client, callHost, post, clock } = effects;
  let uid: string | undefined;

  async function riderId(): Promise<string> {
    await journal.present();
    if (uid === undefined) throw new AccountError('user-token-expired');
    return uid;
  }

  /** Says whether the rider is premium. */
  async function readEntitlement(signal: AbortSignal): Promise<boolean> {
    const rider = await riderId();
    const [document, readAt] = await Promise.all([effects.readEntitlement(rider), effects.askServerTime()]);
    signal.throwIfAborted();
    dispatch(entitlementRead({ uid: rider, entitlement: entitlementSchema.parse(document), readAt }));
    return selectIsPremium(getState(), readAt) === true;
  }

  async function findPurchases(): Promise<number> {
    const owned = await callHost('getPurchases', {});
    for (const purchase of owned) dispatch(purchaseReceived(purchase));
    return owned.length;
  }

  /** Gives the reason, if the gateway has refused it for good. */
  async function confirm({ kind, productId, token }: Purchase, signal: AbortSignal): Promise<string | undefined> {
    const playPath = kind === 'subscription' ? BILLING_PATHS.playSubscription : BILLING_PATHS.playLifetime;
    const path = client === 'ios' ? BILLING_PATHS.applePurchase : playPath;
    const refusal = await post(await riderId(), path, { productId, purchaseToken: token }).then(
      (answer) =>
        ({ Purchased: undefined, Pending: 'pending', Canceled: 'purchase_ended' })[
          confirmedSchema.parse(answer).outcome
        ],
      codeOf,
    );
    signal.throwIfAborted();
    if (refusal !== undefined && !FINAL_REFUSALS.includes(refusal)) throw new AccountError(refusal);
    // The App Store delivers an unfinished transaction again, so a failure here loses nothing.
    if (refusal === undefined || refusal === 'purchase_ended')
      callHost('finishPurchase', { token }).catch(() => undefined);
    dispatch(purchaseSettled({ token }));
    return refusal;
  }

  const actor = createActor(
    purchaseMachine.provide({
      actors: {
        readEntitlement: fromPromise(async ({ signal }) => {
          const isPremium = await readEntitlement(signal);
          if (isPremium || client === 'web' || hasLookedInStore) return;
          // The app may have been killed between the payment and word of it.
          hasLookedInStore = true;
          findPurchases().catch(() => (hasLookedInStore = false));
        }),
        openStore: fromPromise(async ({ input }) => {
          if (!input) throw new AccountError('unknown');
          // Asked first, so that nobody pays while the gateway is out of reach.
          const { accountToken } = accountTokenSchema.parse(await post(await riderId(), BILLING_PATHS.accountToken));
          await callHost('startPurchase', { ...input, accountToken });
          return undefined;
        }),
        findPurchases: fromPromise(async () => {
          if ((await findPurchases()) === 0) throw new AccountError('nothingToRestore');
        }),
        confirmPurchases: fromPromise(async ({ signal }) => {
          const refusals: string[] = [];
          const delays: unknown[] = [];
          for (const purchase of getState().premium.unconfirmed) {
            // One that is stuck must not hold up the others.
            await confirm(purchase, signal).then(
              (refusal) => refusal && refusals.push(refusal),
              (error: unknown) => delays.push(error),
            );
          }
          const isPremium = await readEntitlement(signal);
          if (delays.length > 0) throw new AccountError(codeOf(delays[0]));
          if (!isPremium) throw new AccountError(refusals.at(0) ?? 'purchase_ended');
        }),
      },
    }),
    { ...(clock && { clock }), inspect: tracedBy(dispatch) },
  );
  let hasLookedInStore = false;

  function followRider(): void {
    const { account, premium } = getState();
    if (account.user?.uid === uid) return;
    uid = account.user?.uid;
    hasLookedInStore = false;
    actor.send({ type: 'SIGNED_OUT' });
    if (premium.answer && premium.answer.uid !== uid) dispatch(entitlementRead(null));
    if (uid === undefined) return;
    actor.send({ type: 'SIGNED_IN' });
    if (premium.unconfirmed.length > 0) actor.send({ type: 'PAID' });
  }

  journal.onAction((action) => {
    followRider();
    if (purchaseReceived.match(action)) actor.send({ type: 'PAID' });
  });
  actor.start();
  followRider();
  return actor;
}
