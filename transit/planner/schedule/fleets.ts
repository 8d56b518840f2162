import { getOrAdd, groupBy } from '../../collections';
import type { Continuation, LineIndex } from '../../timetable/model';
import type { Network } from '../../timetable/network';

/** Lines that share vehicles with each other and with no other line, so that their days can be laid out alone. */
export interface Fleet {
  lines: LineIndex[];
  continuations: Continuation[];
}

/** By line. */
export function fleetsOf({ lines, patterns, continuations, feeds }: Network): Fleet[] {
  const parents = [...lines.keys()];
  function rootOf(line: LineIndex): LineIndex {
    let root = line;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
  const join = (one: LineIndex, other: LineIndex): void => void (parents[rootOf(one)] = rootOf(other));

  for (const { from, to } of continuations) join(patterns[from[0]].line, patterns[to[0]].line);
  const linesByBlock = feeds.map(() => new Map<number, LineIndex>());
  for (const { line, runs } of patterns) {
    for (const block of new Set(runs.blocks)) {
      if (block !== 0)
        join(
          line,
          getOrAdd(linesByBlock[lines[line].feed], block, () => line),
        );
    }
  }

  const stated = groupBy(continuations, ({ from }) => rootOf(patterns[from[0]].line));
  const fleets: Fleet[] = [];
  for (const [root, own] of groupBy(lines.keys(), rootOf)) {
    const fleet = { lines: own, continuations: stated.get(root) ?? [] };
    for (const line of own) fleets[line] = fleet;
  }
  return fleets;
}
