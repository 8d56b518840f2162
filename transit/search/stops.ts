import type { StopRecord } from '#contracts/catalog';
import { foundStopOf, type FoundStop } from '../catalog/found-stop';
import { createRanking } from './rank';

export type { FoundStop };

/** Stops alone, the best match first. Each station of a complex is listed, since each has a board of its own. */
export function indexStops(records: readonly StopRecord[]): { search: (query: string, limit?: number) => FoundStop[] } {
  const rank = createRanking({ stops: records.map(foundStopOf) });
  return {
    search: (query, limit = 50) => rank(query, { limit }).flatMap((found) => (found.kind === 'stop' ? found.stop : [])),
  };
}
