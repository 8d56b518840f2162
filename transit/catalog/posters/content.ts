import type { LineSummary } from '#contracts/catalog';
import type { Point } from '#contracts/common';
import type { Poster } from '#contracts/edition';
import type { Shapes } from '#contracts/shapes';
import type { FoundStop } from '../found-stop';
import { decodePath } from '../shapes/polyline';

/** The posters that follow the streets. */
export type StreetKind = Exclude<Poster['kind'], 'rail'>;

export interface PosterSources {
  /** The main feed's. With every operator on it, a poster would be a tangle. */
  operator: string;
  lines: readonly LineSummary[];
  stops: readonly FoundStop[];
  shapes: Shapes;
}

export interface Route {
  line: LineSummary;
  points: Point[];
}

export interface PosterContent {
  lines: LineSummary[];
  /** The main itinerary of each direction. */
  routes: Route[];
  stops: FoundStop[];
  /** Opposite corners of the part to show first. */
  heart: Point[];
}

/** This share of the stops may lie beyond each side, so that one outlying line does not shrink the rest. */
const OUTLYING = 0.02;

function heartOf(stops: readonly Point[]): Point[] {
  if (stops.length === 0) return [];
  const sorted = (axis: keyof Point): number[] => stops.map((stop) => stop[axis]).sort((a, b) => a - b);
  const lats = sorted('lat');
  const lngs = sorted('lng');
  const skipped = Math.floor(stops.length * OUTLYING);
  return [skipped, stops.length - 1 - skipped].map((at) => ({ lat: lats[at], lng: lngs[at] }));
}

export function posterContent(kind: StreetKind, sources: PosterSources): PosterContent {
  const belongs = ({ operator, feedName = operator, isNocturnal }: LineSummary): boolean =>
    kind === 'night' ? isNocturnal : feedName === sources.operator && (kind === 'stops' || !isNocturnal);
  const lines = sources.lines.filter(belongs);
  const byCode = new Map(lines.map((line) => [line.lineCode, line]));
  const stops = sources.stops.filter(({ lineCodes }) => lineCodes.some((code) => byCode.has(code)));
  const routes = sources.shapes.itineraries.flatMap(({ lineCode, isMain, polyline }) => {
    const line = byCode.get(lineCode);
    return line && isMain ? { line, points: decodePath(polyline) } : [];
  });
  return { lines, routes, stops, heart: heartOf(stops) };
}
