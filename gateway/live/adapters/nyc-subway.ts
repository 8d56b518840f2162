import { overlayReplacements } from '#transit/live/replacements';
import { MINUTE, type Seconds } from '#transit/time/units';
import { PlainError } from '../../errors';
import type { Adapter } from '../adapter';
import { polledSource } from '../polled-source';
import { realtimeMessages } from './gtfs-realtime';

/** For this long the MTA's feed lists every train, and one that it omits does not run. */
const REPLACEMENT_PERIOD: Seconds = 30 * MINUTE;

/** One group of subway lines. Its trip ids are not the timetable's, so its trains stand in for the scheduled ones. */
export const nycSubway: Adapter = (context) => {
  const { network, ids, setup } = context;
  const lines = (setup.scope ?? []).flatMap((route) => ids.lines.get(route) ?? []);
  const source = polledSource(context, ids, realtimeMessages(context), ({ statedAt, trips }) => {
    // Far more often a fault of the feed than a day with no trains.
    if (trips.length === 0) throw new PlainError('it lists no train');
    return overlayReplacements(network, ids, trips, { lines, statedAt, until: statedAt + REPLACEMENT_PERIOD });
  });
  return {
    ...source,
    serves: (station) =>
      network.visitsByStation[station].some(({ pattern }) => lines.includes(network.patterns[pattern].line)),
  };
};
