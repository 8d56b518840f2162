import { lowerBound } from '../collections';
import { DAY, type Instant } from '../time/units';
import type { FeedIds, LineIndex, PatternIndex, StationIndex } from '../timetable/model';
import type { Network } from '../timetable/network';
import { addExtraRun, extraRunOf } from './extra-runs';
import type { CallUpdate, ExtraRun, LiveData, RunUpdate } from './model';
import type { TripReport } from './reports';

/** The reports list every vehicle of these lines that sets out by `until`. */
export interface Replacement {
  lines: readonly LineIndex[];
  statedAt: Instant;
  until: Instant;
}

/** Puts reported runs in the place of the scheduled ones, for an operator whose trip ids are not the timetable's. */
export function overlayReplacements(
  network: Network,
  ids: FeedIds,
  reports: readonly TripReport[],
  replacement: Replacement,
): Omit<LiveData, 'liveSeconds'> & { unmatched: number } {
  const { lines, statedAt, until } = replacement;
  const extraRuns = new Map<StationIndex, ExtraRun[]>();
  let unmatched = 0;
  for (const report of reports) {
    const run = extraRunOf(network, ids, report);
    if (!run || !lines.includes(run.line)) unmatched++;
    // A later start is left to the timetable, which would otherwise show it a second time.
    else if (report.relation !== 'cancelled' && run.calls[0].departure <= until) addExtraRun(extraRuns, run);
  }
  const patterns = lines.flatMap((line) => network.patternsByLine[line]);
  return {
    extraRuns,
    unmatched,
    replacedLines: new Map(lines.map((line) => [line, { measuredAt: statedAt, until }])),
    runs: new Map(patterns.map((pattern) => [pattern, runsUnderWay(network, pattern, replacement)])),
  };
}

/** Scheduled runs that outlast the period. Their stand-ins are reported to the end of the line, so they go whole. */
function runsUnderWay(network: Network, pattern: PatternIndex, { statedAt, until }: Replacement): RunUpdate[] {
  const { line, runs, profiles, platforms } = network.patterns[pattern];
  const lengthOf = (profile: number): number => profiles[profile].departures[platforms.length - 1];
  const longest = Math.max(...profiles.map((_, profile) => lengthOf(profile)));
  const calls = Array.from(platforms, (): CallUpdate => ({ state: 'gone' }));
  const updates: RunUpdate[] = [];
  // Days are counted in UTC here. These cover any zone, and runs that start after 24:00.
  for (const day of [-2, -1, 0, 1].map((ahead) => Math.floor(until / DAY) + ahead)) {
    const { start, running } = network.serviceDay(network.lines[line].feed, day);
    for (let run = lowerBound(runs.starts, until - start - longest); start + runs.starts[run] <= until; run++) {
      const outlasts = start + runs.starts[run] + lengthOf(runs.profiles[run]) > until;
      if (outlasts && running[runs.services[run]]) updates.push({ day, run, measuredAt: statedAt, statedAt, calls });
    }
  }
  return updates;
}
