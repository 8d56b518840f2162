import type { Point } from '#contracts/common';
import type { ItineraryShape, Shapes } from '#contracts/shapes';
import { getOrAdd, groupBy, minBy } from '../../collections';
import type { Line, LineIndex, PatternIndex } from '../../timetable/model';
import { itineraryCodeOf, platformsOf, type Network } from '../../timetable/network';
import { describeDirections } from '../lines';
import { cutIntoHops, orient } from './cut';
import { encodePath, joinPaths } from './polyline';
import { simplify } from './simplify';

/** Less than the width of a lane. */
const TOLERANCE_METRES = 3;

/** Every itinerary's path. `published` has the feeds' own shapes, for the patterns that have one. */
export function networkShapes(network: Network, published: ReadonlyMap<PatternIndex, readonly Point[]>): Shapes {
  // Many patterns share a shape.
  const simplified = new Map<readonly Point[], Point[]>();
  const shapes = new Map(
    Array.from(published, ([pattern, own]) => [
      pattern,
      getOrAdd(simplified, own, () => simplify(own, TOLERANCE_METRES)),
    ]),
  );
  return {
    itineraries: network.lines.flatMap((_, line) => drawLine(network, line, shapes)),
    waters: network.barriers.map(({ line }) => encodePath(line)),
  };
}

/** One line's part of the network's shapes. */
export const shapesOfLine = ({ itineraries, waters }: Shapes, { code }: Line): Shapes => ({
  itineraries: itineraries.filter(({ lineCode }) => lineCode === code),
  waters,
});

function drawLine(
  network: Network,
  line: LineIndex,
  published: ReadonlyMap<PatternIndex, readonly Point[]>,
): ItineraryShape[] {
  const lineCode = network.lines[line].code;
  const byItinerary = groupBy(network.patternsByLine[line], (index) =>
    itineraryCodeOf(network, network.patterns[index]),
  );
  const polylineOf = (itineraryCode: string): string => {
    const own = byItinerary.get(itineraryCode) ?? [];
    const busiest = minBy(own, (index) => (published.has(index) ? -network.patterns[index].runs.starts.length : 0));
    if (busiest === undefined) return '';
    const stops = platformsOf(network, network.patterns[busiest]);
    const shape = orient(published.get(busiest) ?? [], stops);
    return encodePath(simplify(joinPaths(cutIntoHops(shape, stops)), 1));
  };
  return describeDirections(network, line).flatMap(({ lineDir, branches, ...main }) =>
    [main, ...branches].map(({ itineraryCode }, rank) => ({
      lineCode,
      lineDir,
      itineraryCode,
      isMain: rank === 0,
      polyline: polylineOf(itineraryCode),
    })),
  );
}
