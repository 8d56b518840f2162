import type { Alerts } from '#contracts/alerts';
import type { LineVehicles } from '#contracts/vehicles';
import { ALERT_KEPT_SECONDS } from '#transit/live/alerts';
import { LAST_KNOWN_SECONDS } from '#transit/live/freshness';
import { api, lineUrl } from './api';

/** The next refresh is the retry. */
const extraOptions = { maxRetries: 0 };

export const liveApi = api.injectEndpoints({
  endpoints: (build) => ({
    // One answer serves every screen, and so any screen opened later with no signal.
    alerts: build.query<Alerts, undefined>({
      query: () => ({ url: '/v1/alerts', params: { upcoming: true }, timeout: 20_000 }),
      extraOptions,
      keepUnusedDataFor: ALERT_KEPT_SECONDS,
    }),
    vehicles: build.query<LineVehicles, string>({
      query: (lineCode) => ({ url: `${lineUrl(lineCode)}/vehicles`, timeout: 15_000 }),
      extraOptions,
      keepUnusedDataFor: LAST_KNOWN_SECONDS,
    }),
  }),
});
