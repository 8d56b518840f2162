import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { alertsSchema } from '#contracts/alerts';
import { boardSchema } from '#contracts/arrivals';
import { adminHealthSchema } from '#contracts/health';
import { routesSchema } from '#contracts/routes';
import { lineVehiclesSchema } from '#contracts/vehicles';
import { requestOf } from '#transit/testing/plans';
import { at, brief } from '#transit/testing/tiny';
import { DAY, fromIso } from '#transit/time/units';
import { startGateway } from '../gateway';
import { folderOf, tempDir } from './files';
import { zipOf } from './zip';
import { standIn } from './operators';
import { settingsFrom } from './settings';

const ADMIN_TOKEN = 'open-sesame';
export const AS_ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };

/** A stand-in that closes with the test. */
export async function operator(answer) {
  const server = await standIn(answer);
  onTestFinished(server.close);
  return server;
}

/** An offline gateway, started from flags. Its clock stands still until it is set. */
export async function serve(flags, time = '10:00', { waitsUntilReady = true, env, ...options } = {}) {
  const log = [];
  let now = typeof time === 'number' ? time : at(time);
  const settings = await settingsFrom(['--offline', '--port', '0', '--data-dir', tempDir(), ...flags]);
  const gateway = await startGateway(settings, {
    log: (line) => log.push(line),
    clock: () => now,
    env: { YALLEGA_ADMIN_TOKEN: ADMIN_TOKEN, ...env },
    ...options,
  });
  onTestFinished(gateway.close);
  if (waitsUntilReady) await gateway.ready;

  const get = async (path) => (await fetch(gateway.url + path)).json();
  const board = async (stop, query = 'limit=50') => boardSchema.parse(await get(`/v1/stops/${stop}/arrivals?${query}`));
  return {
    ...gateway,
    log,
    get,
    board,
    alerts: async (query = '') => alertsSchema.parse(await get(`/v1/alerts?${query}`)),
    vehicles: async (line) => lineVehiclesSchema.parse(await get(`/v1/lines/${line}/vehicles`)),
    admin: async () =>
      adminHealthSchema.parse(await (await fetch(`${gateway.url}/v1/admin/health`, { headers: AS_ADMIN })).json()),
    setClock: (later) => void (now = at(later)),
    /** The rows of the next hours, in brief. */
    rows: async (stop) => (await board(stop)).arrivals.filter((row) => fromIso(row.time) < now + DAY / 2).map(brief),
  };
}

export const gtfsFlags = (files) => ['--gtfs', folderOf(files)];

/** Each message as a file of its own, for the feed before it. */
export const realtimeFlags = (...messages) =>
  messages.flatMap((message) => ['--realtime', join(folderOf({ 'live.pb': message }), 'live.pb')]);

export async function routesOf({ url }, from, to, { when = '09:55', languageCode, ...preferences } = {}) {
  const body = JSON.stringify({ ...requestOf(from, to, when, preferences), languageCode });
  const response = await fetch(`${url}/v1/routes`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  return routesSchema.parse(await response.json()).routes;
}

/** The rides of the best route. */
export const ridesOf = async (...question) =>
  ((await routesOf(...question))[0]?.legs[0].steps ?? []).flatMap((step) => step.transitDetails ?? []);

/** The bilbao edition, with these files as Bilbobus and its SIRI service at `url`. */
export const siriFlags = (files, url) => [
  '--feeds',
  folderOf({ 'bilbobus.zip': zipOf(files) }),
  '--source',
  `bilbobus-siri=${url}`,
];
