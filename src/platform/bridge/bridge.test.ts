import { afterEach, describe, expect, it, vi } from 'vitest';
import { EVENTS, MESSAGES } from '#contracts/bridge';
import { supports } from '#contracts/bridge-features';
import vectors from '../../../contracts/bridge-vectors.json';
import { BridgeClient } from './client';
import { SimulatedHost } from './simulated/host';

function connect() {
  const host = { isThere: true, posted: [] };
  const client = new BridgeClient((json) => host.isThere && host.posted.push(JSON.parse(json)) > 0, 'p');
  return { host, client, reply: (message) => client.receive(JSON.stringify(message)) };
}

const answerOf = (request, handlers = {}) =>
  new Promise((resolve) => {
    const host = new SimulatedHost((json) => resolve(JSON.parse(json)));
    host.handle(handlers);
    host.postMessage(JSON.stringify(request));
  });

afterEach(() => vi.useRealTimers());

describe('the vectors', () => {
  it('cover every message and event', () => {
    expect([...new Set(vectors.exchanges.map(({ request }) => request.name))]).toEqual(Object.keys(MESSAGES));
    expect([...new Set(vectors.events.map(({ event }) => event))]).toEqual(Object.keys(EVENTS));
  });

  it.each(vectors.exchanges)('hold for $request.name, on both sides', async ({ request, reply: expected }) => {
    const { host, client, reply } = connect();
    const result = client.call(request.name, request.params);
    expect(host.posted).toEqual([{ ...request, id: 'p-1' }]);
    reply({ ...expected, id: 'p-1' });
    expect(await result).toEqual(expected.result);
    expect(await answerOf(request, { [request.name]: () => expected.result })).toEqual(expected);
  });

  it.each(vectors.refused)('refuse $request.name with $errorCode', async ({ request, errorCode }) => {
    expect(JSON.parse((await answerOf(request)).error)).toMatchObject({ errorCode });
  });

  it.each(vectors.errors)('show an error as "$shown"', async ({ payload, code, shown }) => {
    const { client, reply } = connect();
    const result = client.call('ready', {});
    reply({ id: 'p-1', error: payload });
    await expect(result).rejects.toMatchObject({ code, message: shown });
  });

  it.each(vectors.events)('deliver $event until nobody listens', (event) => {
    const { client, reply } = connect();
    const heard = [];
    const stop = client.on(event.event, (data) => heard.push(data));
    for (const text of vectors.ignored) client.receive(text);
    reply({ event: 'fromANewerHost', data: {} });
    reply({ ...event, data: 7 });
    reply(event);
    stop();
    reply(event);
    expect(heard).toEqual([event.data]);
  });
});

it('waits 10 s, and gives a late or repeated reply to nobody', async () => {
  vi.useFakeTimers();
  const { client, reply } = connect();
  const outcomes = [];
  const ask = () =>
    client.call('isNfcAvailable', {}).then(outcomes.push.bind(outcomes), (e) => outcomes.push(e.message));
  ask();
  await vi.advanceTimersByTimeAsync(9_999);
  expect(outcomes).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  ask();
  reply({ id: 'p-1', result: 'unsupported' });
  reply({ id: 'p-2', result: 'available' });
  reply({ id: 'p-2', result: 'disabled' });
  await vi.advanceTimersByTimeAsync(20_000);
  expect(outcomes).toEqual([
    "Timeout: native app has not executed the 'isNfcAvailable' callback with 'p-1' message ID.",
    'available',
  ]);
});

it('holds requests for a host that appears late, but not those it has given up on', async () => {
  vi.useFakeTimers();
  const { host, client } = connect();
  host.isThere = false;
  client.call('requestReview', {}).catch(() => undefined);
  await vi.advanceTimersByTimeAsync(10_000);
  client.call('ready', {});
  host.isThere = true;
  client.flush();
  client.flush();
  expect(host.posted.map(({ name }) => name)).toEqual(['ready']);
});

it('rejects a reply of the wrong form', async () => {
  const { client, reply } = connect();
  const result = client.call('getPurchases', {});
  reply({ id: 'p-1', result: [{ token: 5 }] });
  await expect(result).rejects.toMatchObject({ code: 'badReply' });
});

it.each([
  ['subscriptions', 29],
  ['lifetimePurchase', 30],
  ['collapsibleBanner', 31],
  ['appOpenAds', 33],
  ['statusBarColor', 38],
])('has %s from Android %i, on iOS, and not on the web', (feature, first) => {
  const hosts = [
    ['android', first - 1],
    ['android', first],
    ['android', null],
    ['ios', null],
    ['web', first],
  ];
  const answers = hosts.map(([client, code]) => supports({ client, androidClientVersionCode: code }, feature));
  expect(answers).toEqual([false, true, false, true, false]);
});
