import type { Protocol } from '#editions/edition';
import type { Adapter } from '../adapter';

/** Each brings a parser that is slow to load, so only those in use are loaded. A polled one can also read a file. */
export const ADAPTERS: Record<Protocol, { isPolled: boolean; load: () => Promise<Adapter> }> = {
  'gtfs-realtime': { isPolled: true, load: async () => (await import('./gtfs-realtime')).gtfsRealtime },
  renfe: { isPolled: true, load: async () => (await import('./renfe')).renfe },
  fgc: { isPolled: true, load: async () => (await import('./fgc')).fgc },
  'tram-barcelona': { isPolled: true, load: async () => (await import('./tram-barcelona')).tramBarcelona },
  'nyc-subway': { isPolled: true, load: async () => (await import('./nyc-subway')).nycSubway },
  'bilbobus-siri': { isPolled: false, load: async () => (await import('./bilbobus-siri')).bilbobusSiri },
  'bilbobus-positions': { isPolled: false, load: async () => (await import('./bilbobus-positions')).bilbobusPositions },
  'emt-madrid': { isPolled: false, load: async () => (await import('./emt-madrid')).emtMadrid },
  'tmb-bus': { isPolled: false, load: async () => (await import('./tmb')).tmbBus },
  'tmb-metro': { isPolled: false, load: async () => (await import('./tmb')).tmbMetro },
};
