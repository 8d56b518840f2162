import type { LineVehicles } from '#contracts/vehicles';
import { isUsable } from '#transit/live/freshness';
import { fromIso, toIso, type Clock } from '#transit/time/units';
import type { LineIndex } from '#transit/timetable/model';
import type { Network } from '#transit/timetable/network';
import { worstState, type LiveSource } from './source';

/** A line's vehicles from one source alone, because two would draw each bus twice. */
export async function readVehicles(
  sources: readonly LiveSource[],
  network: Network,
  line: LineIndex,
  clock: Clock,
): Promise<LineVehicles> {
  const { feed, code } = network.lines[line];
  const own = sources.filter((source) => source.feed === feed);
  const answers = await Promise.all(own.flatMap((source) => source.vehicles?.(line) ?? []));
  const now = clock();
  const readings = answers
    .flatMap((answer) => answer ?? [])
    .map(({ state, data = [] }) => ({
      state,
      data: data.filter(({ measuredAt }) => isUsable(fromIso(measuredAt), now)),
    }));
  const withVehicles = readings.filter(({ data }) => data.length > 0);
  const chosen = withVehicles.find(({ state }) => state === 'ok') ?? withVehicles.at(0);
  // With none to show, a source that is down or yet to answer may know of some.
  return {
    lineCode: code,
    currentTime: toIso(now),
    liveState: chosen?.state ?? worstState(readings),
    vehicles: chosen?.data ?? [],
  };
}
