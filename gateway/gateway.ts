import { setMaxListeners } from 'node:events';
import { DAY, type Clock, type Instant } from '#transit/time/units';
import { createAccounts } from './accounts';
import { loadCity } from './city';
import { expiryWarnings } from './city/expiry';
import type { City } from './city/model';
import type { Patience } from './feeds/download';
import { createApp } from './http/app';
import { createLiveSources } from './live';
import { counted, type Log } from './log';
import { createFetch } from './outside';
import type { WebApp } from './pages';
import { checkPortIsFree, explainListenError } from './port';
import type { Settings } from './settings';

export interface GatewayOptions {
  log: Log;
  env?: NodeJS.ProcessEnv;
  /** Without it, only the API is served. */
  webApp?: WebApp;
  clock?: Clock;
  patience?: Patience;
}

export interface Gateway {
  url: string;
  /** Settles when each polled live source has had its first try. */
  ready: Promise<void>;
  close: () => Promise<void>;
}

const ORIGINS = { official: 'official feeds', files: 'the feeds given', demo: 'DEMO network, with invented times' };

/** With --now, time stands still until `start`, so that loading does not use up the instant that was asked for. */
function clockFrom(instant: Instant | undefined): { clock: Clock; start: () => void } {
  let startedAt: number | undefined;
  const elapsed = (): number => (startedAt === undefined ? 0 : (performance.now() - startedAt) / 1000);
  return {
    clock: () => (instant === undefined ? Date.now() / 1000 : instant + elapsed()),
    start: () => void (startedAt = performance.now()),
  };
}

const describeCity = ({ config, origin, network }: City): string =>
  `Serving ${config.name} (${ORIGINS[origin]}): ${counted(network.stations.length, 'stop')} and ` +
  `${counted(network.lines.length, 'line')} of ${network.feeds.map(({ name }) => name).join(', ')}.`;

export async function startGateway(settings: Settings, options: GatewayOptions): Promise<Gateway> {
  const { log, env = {}, patience } = options;
  await checkPortIsFree(settings);
  const fetch = createFetch({ isOffline: settings.isOffline, env });
  const accounts = createAccounts(settings, { env, fetch, log });
  const city = await loadCity(settings, { dataDir: settings.dataDir, fetch, log, patience }, accounts.config);

  const time = clockFrom(settings.now);
  const clock = options.clock ?? time.clock;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const surroundings = { clock, log, fetch, closing: closing.signal };
  const sources = await createLiveSources(city, surroundings);
  let isReady = false;
  const app = await createApp(
    { ...surroundings, settings, env, city, accounts, sources, isReady: () => isReady },
    options.webApp,
  );
  const url = await app.listen({ host: settings.host, port: settings.port }).catch((error: unknown) => {
    throw explainListenError(error, settings);
  });
  time.start();
  const ready = Promise.all(sources.map((source) => source.start())).then(() => {
    isReady = true;
  });

  const warnOfExpiry = (): void => expiryWarnings(city.network.feeds, clock()).forEach((warning) => log(warning));
  const daily = setInterval(warnOfExpiry, DAY * 1000);
  warnOfExpiry();
  log(describeCity(city));

  return {
    url,
    ready,
    async close() {
      clearInterval(daily);
      closing.abort();
      await app.close();
    },
  };
}
