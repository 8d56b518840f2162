// Two riders share two phones. The store, the flows, the SDK and the gateway are real; Google Play is a stand-in.
import fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { lifetime, playStandIn, subscription } from '#gateway/billing/testing/play';
import { tempDir } from '#gateway/testing/files';
import { gtfsFiles } from '#gateway/testing/gtfs';
import { serve } from '#gateway/testing/serve';
import { zipOf } from '#gateway/testing/zip';
import { readingChanged } from '#store/api/card-relay';
import { selectEntitlement } from '#store/entitlement';
import { relocateFavourites } from '#store/favourites/relocation';
import { changeFavourites, selectFavourites } from '#store/favourites/slice';
import { newTrip, placeIdOf } from '#store/favourites/trips';
import { selectTravelOptions, tripPlanned } from '#store/slices/planner';
import { purchaseUpdated } from '#store/slices/premium';
import { stopVisited } from '#store/slices/recents';
import { rideStarted } from '#store/slices/ride';
import { foundStopOf } from '#transit/catalog/found-stop';
import { parsePlaceId } from '#transit/catalog/place-ids';
import { sampleText } from './testing/samples';
import { openSharedPhone } from './testing/shared-phone';

const STEPS = 40;
const PRODUCTS = { subscription: 'premium', lifetime: 'premium_forever' };
const RIDE = JSON.parse(sampleText('device/ride/v1.json')).data.current;

/** Each release gives every stop a code that another had before. */
function feedOf(release) {
  const ids = Array.from({ length: STEPS }, (_, index) => index);
  const stops = ids.map((id) => `s${id},${100 + ((id + release) % STEPS)},Peña ${id},43.26,${-2.95 + id / 128}`);
  return zipOf({
    ...gtfsFiles([ids.map((id) => `s${id} 10:${10 + id}`).join(', ')]),
    'stops.txt': ['stop_id,stop_code,stop_name,stop_lat,stop_lon', ...stops].join('\n'),
  });
}

async function openCity() {
  const play = await playStandIn(tempDir());
  onTestFinished(play.close);
  const file = join(tempDir(), 'feed.zip');
  let release = 0;
  writeFileSync(file, feedOf(release));
  const gateway = await serve(['--gtfs', file, '--rate-limit', '0'], '10:00', { env: play.env });
  const listStops = async () =>
    new Map((await gateway.get('/v1/lists/stops')).stops.map(foundStopOf).map((stop) => [stop.stopCode, stop]));
  const city = {
    play,
    url: gateway.url,
    stops: await listStops(),
    async renumber() {
      writeFileSync(file, feedOf(++release));
      await gateway.refresh();
      const stops = await listStops();
      expect(stops.get('100').name).not.toBe(city.stops.get('100').name);
      city.stops = stops;
    },
  };
  return city;
}

/**
 * Plays what riders do, and keeps what they should then have. An `account` is one life of a rider's account, and
 * whatever they type carries their name.
 */
async function openWorld(city, run, seen) {
  const riders = ['ane', 'jon'].map((name) => ({ name: `rider-${name}-${run}`, account: { aliases: [] } }));
  const purchases = [];
  const soldOn = (device) => purchases.filter((purchase) => purchase.device === device);

  async function openDevice() {
    // `own` are the favourites saved with nobody signed in, and `leftBy` the riders who have left them undecided.
    const device = { own: [], leftBy: new Set(), stops: city.stops };
    device.phone = await openSharedPhone(city.url, {
      cityId: 'gtfs-tiny-bus',
      getPurchases: () => soldOn(device).flatMap(({ isPaid, receipt }) => (isPaid ? receipt : [])),
      finishPurchase: () => null,
      startPurchase(order) {
        expect(hasPending(device), 'a second payment').toBe(false);
        if (soldOn(device).some(({ receipt }) => receipt.kind === order.kind)) throw { code: 'alreadyOwned' };
        device.sheet = order;
      },
    });
    return device;
  }
  const hasPending = (device) => soldOn(device).some(({ isPaid, account }) => !isPaid && account === device.account);
  const isAsked = ({ phone }) => phone.sync.getSnapshot().matches({ running: { device: 'choosing' } });

  async function tell({ phone }, outcome, purchase = null) {
    phone.store.dispatch(purchaseUpdated({ outcome, purchase }));
    await phone.settle();
  }

  async function pickUp(device) {
    const { phone } = device;
    await Promise.all([phone.send('sync', 'WAKE'), phone.send('purchase', 'DISMISS', 'REFRESH')]);
    if (device.account?.isDeleted) leave(device);
    await phone.store.dispatch(relocateFavourites(device.stops));
    await phone.settle();
  }

  function leave(device) {
    if (device.own.length > 0) device.leftBy.add(device.rider);
    device.rider = device.account = undefined;
  }

  function upload(device) {
    device.account.aliases.push(...device.own.splice(0));
    device.leftBy.clear();
  }

  function takeOver(device) {
    for (const purchase of soldOn(device).filter(({ isPaid, account }) => isPaid && account.isDeleted)) {
      purchase.account = device.account;
      seen.add('restored');
    }
  }

  const deeds = {
    async signIn(device, { rider: which }) {
      const rider = riders[which];
      await deeds.signOut(device);
      device.phone.isBillingDown = false;
      await device.phone.signIn(rider.name);
      Object.assign(device, { rider, account: rider.account });
      if (device.own.length > 0 && [...device.leftBy].some((other) => other !== rider)) {
        expect(isAsked(device), 'the question that another rider put off').toBe(true);
        if (rider.account.aliases.length === 0) seen.add('askedAgain');
      }
      if (!isAsked(device)) upload(device);
    },
    async signOut(device) {
      if (!device.rider) return;
      await device.phone.send('auth', 'SIGN_OUT', 'CONFIRM');
      leave(device);
    },
    async deleteAccount(device) {
      if (!device.rider) return;
      await device.phone.send('auth', 'DELETE_ACCOUNT', 'CONFIRM');
      device.account.isDeleted = true;
      device.rider.account = { aliases: [] };
      leave(device);
    },
    async merge(device) {
      if (!isAsked(device)) return;
      await device.phone.send('sync', 'MERGE');
      upload(device);
    },
    async save(device, { step }) {
      await deeds.fetchStops(device);
      const {
        stopCode,
        name: stopName,
        lat,
        lng,
      } = [...city.stops.values()].find(({ name }) => name === `Peña ${step}`);
      const name = `${device.rider?.name ?? 'anyone'} at ${stopName}`;
      const item = { stopCode, name, stopName, lat, lng };
      device.phone.store.dispatch(changeFavourites({ list: 'stopFavs', type: 'add', item }));
      // Each saved stop comes with a trip to it, of the same name.
      const end = { placeId: `stop:${stopCode}`, mainText: stopName, lat, lng };
      const trip = newTrip('here', end, selectTravelOptions(device.phone.store.getState()), 'morning');
      device.phone.store.dispatch(
        changeFavourites({ list: 'tripFavs', type: 'add', item: { ...trip, favName: name } }),
      );
      (device.account?.aliases ?? device.own).push(name);
      await device.phone.settle();
    },
    async saveSignedOut(device, choice) {
      await deeds.signOut(device);
      await deeds.save(device, choice);
    },
    travel({ rider, phone: { store } }) {
      if (!rider) return;
      store.dispatch(stopVisited({ stopCode: '100', stopName: rider.name }));
      store.dispatch(tripPlanned({ from: rider.name, to: 'work' }));
      store.dispatch(readingChanged({ serial: rider.name, balance: null, balanceAt: 0, readAt: 0 }));
      store.dispatch(rideStarted({ ...RIDE, by: rider.name }));
    },
    async buy(device, { kind, ending, step }) {
      const { phone, account } = device;
      if (!account) return;
      phone.isBillingDown = false;
      await pickUp(device);
      await phone.send('purchase', { type: 'BUY', order: { kind, productId: PRODUCTS[kind], basePlanId: null } });
      const { sheet } = device;
      device.sheet = undefined;
      if (!sheet) return;
      const receipt = { kind, productId: sheet.productId, token: `token-${run}-${step}` };
      city.play.purchases[receipt.token] = { subscription, lifetime }[kind](sheet.accountToken);
      purchases.push({ device, account, receipt, isPaid: ending !== 'pending' });
      seen.add(ending);
      phone.isBillingDown = ending === 'outage';
      if (ending === 'killed') await phone.reload();
      else await (ending === 'pending' ? tell(device, 'Pending') : tell(device, 'Purchased', receipt));
    },
    async clearPayment(device) {
      for (const purchase of soldOn(device).filter(({ isPaid }) => !isPaid)) {
        purchase.isPaid = true;
        await tell(device, 'Purchased', purchase.receipt);
      }
    },
    async restore(device) {
      if (!device.account) return;
      device.phone.isBillingDown = false;
      await pickUp(device);
      await device.phone.send('purchase', 'RESTORE');
      takeOver(device);
    },
    reload: ({ phone }) => phone.reload(),
    changeFeed: () => city.renumber(),
    fetchStops: (device) => pickUp(Object.assign(device, { stops: city.stops })),
  };

  const kindsPaidBy = ({ account }) =>
    [
      ...new Set(purchases.flatMap((sold) => (sold.isPaid && sold.account === account ? sold.receipt.kind : []))),
    ].sort();
  function kindsOn({ phone }) {
    const entitlement = selectEntitlement(phone.store.getState(), 0);
    return [entitlement?.oneTimePurchase && 'lifetime', entitlement?.subscription && 'subscription'].filter(Boolean);
  }
  const stopsOn = ({ phone }) => selectFavourites(phone.store.getState()).stopFavs;
  const tripsOn = ({ phone }) => selectFavourites(phone.store.getState()).tripFavs;

  function check(device, deed) {
    const { phone, rider, account } = device;
    const state = phone.store.getState();
    expect(state.account.user?.displayName).toBe(rider?.name);
    const held = JSON.stringify([phone.stored, state, phone.store.journal.map(({ action }) => action)]);
    // A ride outlives a session that was ended from another phone, until someone else signs in.
    const guided = rider ? undefined : state.ride.current?.by;
    expect(riders.filter((other) => other !== rider && other.name !== guided && held.includes(other.name))).toEqual([]);
    if (deed === 'signIn') expect([undefined, rider.name]).toContain(state.ride.current?.by);
    if (guided) expect(state.account.ownerUid, 'a ride after signing out').not.toBeNull();
    const aliases = (account?.aliases ?? device.own).toSorted();
    expect(
      stopsOn(device)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(aliases);
    expect(
      tripsOn(device)
        .map(({ favName }) => favName)
        .sort(),
    ).toEqual(aliases);
    expect(kindsPaidBy(device)).toEqual(expect.arrayContaining(kindsOn(device)));
    const { isPending, problem } = phone.purchase.getSnapshot().context;
    expect(isPending).toBe(hasPending(device));
    if (deed !== 'buy' && deed !== 'restore') expect(problem).not.toBe('purchase_of_another_account');
  }

  const devices = [await openDevice(), await openDevice()];
  async function act({ deed, device: which, ...choice }) {
    const device = devices[which];
    await pickUp(device);
    await deeds[deed](device, choice);
    check(device, deed);
  }

  async function finish() {
    // Twice round, since a payment is confirmed on the phone that made it.
    for (const [visit, device] of [0, 1, 0].entries()) {
      await act({ deed: 'clearPayment', device });
      for (const rider of [0, 1]) {
        await act({ deed: 'signIn', device, rider });
        const here = devices[device];
        if (soldOn(here).some(({ account }) => account.isDeleted)) await act({ deed: 'restore', device });
        await act({ deed: 'merge', device });
        await act({ deed: 'fetchStops', device });
        for (const { name, stopCode } of stopsOn(here))
          expect(name.split(' at ')[1]).toBe(city.stops.get(stopCode).name);
        for (const { to } of tripsOn(here)) {
          const { stopCode, ...point } = parsePlaceId(placeIdOf(to, city.stops));
          expect(city.stops.get(stopCode) ?? point).toMatchObject({ lat: to.lat, lng: to.lng });
        }
        if (visit > 0) expect(kindsOn(here)).toEqual(kindsPaidBy(here));
      }
    }
    for (const { phone } of devices) phone.close();
  }
  return { act, finish };
}

const WEIGHTS = {
  signIn: 8,
  signOut: 1,
  deleteAccount: 2,
  merge: 1,
  save: 3,
  saveSignedOut: 3,
  travel: 3,
  buy: 5,
  clearPayment: 1,
  restore: 2,
  reload: 3,
  changeFeed: 1,
  fetchStops: 1,
};
const stories = fc.array(
  fc.record({
    deed: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([deed, weight]) => Array(weight).fill(deed))),
    device: fc.nat(1),
    rider: fc.nat(1),
    kind: fc.constantFrom('subscription', 'lifetime'),
    ending: fc.constantFrom('paid', 'pending', 'outage', 'killed'),
  }),
  { minLength: STEPS, maxLength: STEPS },
);

it('lets nothing of one rider reach the other, and loses no favourite or purchase', async () => {
  const city = await openCity();
  const seen = new Set();
  let run = 0;
  const property = fc.asyncProperty(stories, async (story) => {
    const world = await openWorld(city, `${++run}.`, seen);
    for (const [step, choice] of story.entries()) await world.act({ ...choice, step });
    await world.finish();
  });
  await fc.assert(property, { seed: 15, numRuns: 4, unbiased: true, endOnFailure: true });
  expect([...seen].sort()).toEqual(['askedAgain', 'killed', 'outage', 'paid', 'pending', 'restored']);
});
