import { groupBy } from '../collections';
import { stationOf, type DraftStop, type DraftTransfer } from './draft';
import type { FeedBuild } from './feed-build';
import { NO_TRANSFER, type PlatformIndex, type Transfer } from './model';

/** Adds a feed's transfer rules, platform by platform. A rule for a platform wins over its station's. */
export function buildTransfers(
  { timetable, ids }: FeedBuild,
  served: ReadonlySet<DraftStop>,
  rules: readonly DraftTransfer[],
): void {
  const byStation = groupBy(served, stationOf);
  const platformsOf = (stop: DraftStop): PlatformIndex[] =>
    (byStation.get(stop) ?? [stop]).flatMap(({ id }) => ids.platforms.get(id) ?? []);
  const precision = ({ from, to }: DraftTransfer): number => Number(served.has(from)) + Number(served.has(to));

  const byPair = new Map<string, Transfer>();
  for (const rule of rules.toSorted((a, b) => precision(a) - precision(b))) {
    for (const from of platformsOf(rule.from)) {
      for (const to of platformsOf(rule.to)) byPair.set(`${from} ${to}`, [from, to, rule.seconds ?? NO_TRANSFER]);
    }
  }
  for (const transfer of [...byPair.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    timetable.transfers.push(transfer);
  }
}
