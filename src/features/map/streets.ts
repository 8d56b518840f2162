import type { Point } from '#contracts/common';
import { metresBetween } from '#transit/geo';

/** A path with a shape has many steps shorter than this. One that hops from stop to stop has hardly any. */
const SHORT_STEP_METRES = 60;
const SHORT_SHARE_IF_SHAPED = 0.2;
/** A longer hop no longer suggests a road. */
const LONGEST_HOP_METRES = 1000;
/** About 400 m. */
const CELLS_PER_DEGREE = 250;

const keyOf = ({ lat, lng }: Point, perDegree: number): string =>
  `${Math.round(lat * perDegree)},${Math.round(lng * perDegree)}`;

function isShaped(path: readonly Point[]): boolean {
  const short = path.filter((point, at) => at > 0 && metresBetween(path[at - 1], point) < SHORT_STEP_METRES);
  return short.length > path.length * SHORT_SHARE_IF_SHAPED;
}

/**
 * The streets that some itineraries reveal, each stretch once. A feed with no shapes gives straight hops, which would
 * pass for streets that are not there: they are used only away from any true shape.
 */
export function streetsOf(paths: readonly Point[][]): Point[][] {
  const shaped = new Set(paths.filter(isShaped));
  const knownCells = new Set([...shaped].flat().map((point) => keyOf(point, CELLS_PER_DEGREE)));
  const isFairHop = (ends: [Point, Point]): boolean =>
    metresBetween(...ends) <= LONGEST_HOP_METRES && !ends.every((end) => knownCells.has(keyOf(end, CELLS_PER_DEGREE)));

  const seen = new Set<string>();
  const runs: Point[][] = [];
  for (const path of paths) {
    const keys = path.map((point) => keyOf(point, 1e5));
    let run: Point[] | undefined;
    for (let at = 1; at < path.length; at++) {
      const step = [keys[at - 1], keys[at]].sort().join(' ');
      if (seen.has(step) || !(shaped.has(path) || isFairHop([path[at - 1], path[at]]))) run = undefined;
      else if (run) run.push(path[at]);
      else runs.push((run = [path[at - 1], path[at]]));
      seen.add(step);
    }
  }
  return runs;
}
