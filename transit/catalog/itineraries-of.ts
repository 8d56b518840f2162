import type { Itinerary, LineInfo } from '#contracts/catalog';
import type { Direction } from '#contracts/common';

export type DirectedItinerary = Itinerary & { lineDir: Direction };

/** Each direction's main itinerary, and its branches. */
export const itinerariesOf = ({ directions }: LineInfo): DirectedItinerary[] =>
  directions.flatMap((main) => [main, ...main.branches].map((one) => ({ ...one, lineDir: main.lineDir })));

export const findItinerary = (line: LineInfo, code?: string): DirectedItinerary | undefined =>
  itinerariesOf(line).find(({ itineraryCode }) => itineraryCode === code);
