import { getOrAdd, groupBy, lowerBound } from '../../collections';
import { metresBetween } from '../../geo';
import { MINUTE, type Day, type Seconds } from '../../time/units';
import type { Continuation, Pattern } from '../../timetable/model';
import { runIdOf, type Network } from '../../timetable/network';
import type { Fleet } from './fleets';
import { arrivalOf, lastPositionOf, type Run, type Time } from './model';

/** Operators split one bus's run at a timing stop, and give no block to say so. */
const SAME_LINE_WAIT: Seconds = 60;
/** Through a longer rest, nobody is left to sit in the vehicle. */
const LONGEST_WAIT: Seconds = 20 * MINUTE;
const SAME_TERMINUS_METRES = 200;

const endOf = (run: Run): Time => arrivalOf(run, lastPositionOf(run));

/** The runs at whose end the feed says that everyone gets off. */
type Refusals = ReadonlySet<Run>;

function link(run: Run, next: Run): void {
  (run.next ??= []).push(next);
  (next.previous ??= []).push(run);
}

/** Sets `next` and `previous` wherever a rider can stay on board. `runs` is by pattern, and has the fleet's. */
export function linkRuns(network: Network, { lines, continuations }: Fleet, runs: readonly Run[][]): void {
  const patternsByLine = lines.map((line) => network.patternsByLine[line]);
  const refusals = linkStated(network, continuations, runs);
  const inBlocks = patternsByLine.flat().filter((pattern) => network.patterns[pattern].runs.blocks);
  linkBlocks(
    network,
    inBlocks.flatMap((pattern) => runs[pattern]),
    refusals,
  );
  const platformAt = (pattern: number, position: number): number => {
    const platform = network.patterns[pattern].platforms.at(position) ?? 0;
    return network.platforms[platform].copyOf ?? platform;
  };
  for (const patterns of patternsByLine) {
    const starting = groupBy(patterns, (pattern) => platformAt(pattern, 0));
    for (const [platform, ending] of groupBy(patterns, (pattern) => platformAt(pattern, -1))) {
      const leaving = starting.get(platform)?.flatMap((pattern) => runs[pattern]);
      if (leaving)
        linkAtStop(
          network,
          ending.flatMap((pattern) => runs[pattern]),
          leaving,
          refusals,
        );
    }
  }
}

/** What the feed states comes before anything that is inferred. */
function linkStated(network: Network, continuations: readonly Continuation[], runs: readonly Run[][]): Refusals {
  const { patterns, lines } = network;
  const refusals = new Set<Run>();
  const byPattern = new Map<number, { days: Set<Day>; byId: Map<string, Run> }>();
  const indexOf = (pattern: number): { days: Set<Day>; byId: Map<string, Run> } =>
    getOrAdd(byPattern, pattern, () => ({
      days: new Set(runs[pattern].flatMap(({ day }) => day?.day ?? [])),
      byId: new Map(runs[pattern].map((run) => [runIdOf(patterns[pattern], run.day?.day ?? 0, run.index), run])),
    }));
  // By id, since a copy of the run under another service may be the one that stands for it.
  const runOn = ([pattern, index]: Continuation['from'], day: Day): Run | undefined =>
    network.serviceDay(lines[patterns[pattern].line].feed, day).running[patterns[pattern].runs.services[index]]
      ? indexOf(pattern).byId.get(runIdOf(patterns[pattern], day, index))
      : undefined;

  for (const { from, to, staysAboard } of continuations) {
    for (const day of indexOf(from[0]).days) {
      const run = runOn(from, day);
      if (!run) continue;
      // A trip that is written as leaving before the other does is the next service day's.
      const isNextDay = patterns[to[0]].runs.starts[to[1]] < patterns[from[0]].runs.starts[from[1]];
      const next = runOn(to, isNextDay ? day + 1 : day);
      if (next && staysAboard) link(run, next);
      else if (next) refusals.add(run);
    }
  }
  return refusals;
}

const blockOf = ({ patterns }: Network, { path, index }: Run): number => patterns[path].runs.blocks?.[index] ?? 0;

function linkBlocks(network: Network, inBlocks: readonly Run[], refusals: Refusals): void {
  for (const sameFeedAndDay of groupBy(inBlocks, (run) => run.day).values()) {
    for (const [block, own] of groupBy(sameFeedAndDay, (run) => blockOf(network, run))) {
      if (block === 0) continue;
      own.sort((a, b) => a.start - b.start);
      own.slice(1).forEach((next, before) => {
        const run = own[before];
        if (run.next || next.previous || refusals.has(run)) return;
        const wait = next.start - endOf(run);
        const end = run.course.platforms[lastPositionOf(run)];
        const start = next.course.platforms[0];
        const isSameSpot = metresBetween(network.platforms[end], network.platforms[start]) <= SAME_TERMINUS_METRES;
        if (wait >= 0 && wait <= LONGEST_WAIT && isSameSpot) link(run, next);
      });
    }
  }
}

/** Pairs one line's arrivals at a platform with its departures from it, where no block says otherwise. */
function linkAtStop(network: Network, arriving: Run[], leaving: Run[], refusals: Refusals): void {
  const starts = leaving.sort((a, b) => a.start - b.start).map((run) => run.start);
  // The latest arrival has the first claim on a departure, as the shortest wait is the likeliest.
  for (const run of arriving.sort((a, b) => endOf(b) - endOf(a))) {
    if (refusals.has(run)) continue;
    const end = endOf(run);
    for (let at = lowerBound(starts, end); !run.next && starts[at] <= end + LONGEST_WAIT; at++) {
      const next = leaving[at];
      const areTwoVehicles = blockOf(network, run) > 0 && blockOf(network, next) > 0;
      if (next === run || next.previous || areTwoVehicles) continue;
      if (goesOn(network, network.patterns[run.path], network.patterns[next.path], next.start - end)) link(run, next);
    }
  }
}

function goesOn(network: Network, ending: Pattern, starting: Pattern, wait: Seconds): boolean {
  const stationAt = ({ platforms }: Pattern, position: number): number =>
    network.platforms[platforms.at(position) ?? 0].station;
  // A train that leaves the way this one came in is, more often than not, another train.
  if (stationAt(ending, -2) === stationAt(starting, 1)) return false;
  const isRing = stationAt(ending, 0) === stationAt(ending, -1) && ending.direction === starting.direction;
  return isRing || wait <= SAME_LINE_WAIT;
}
