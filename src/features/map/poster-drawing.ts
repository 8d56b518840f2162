import type { PosterContent, Route, StreetKind } from '#transit/catalog/posters/content';
import { inLanes } from '#transit/catalog/posters/lanes';
import type { Label } from './canvas/labels';
import type { Drawing, Stroke } from './canvas/scene';
import { stopLabel } from './drawings';

const LANE_METRES = 4;
/** In points of a route, which `inLanes` sets about 15 m apart. */
const BADGE_EVERY = 45;

function badges(routes: readonly Route[], fromZoom: number, isAt: (index: number, count: number) => boolean): Label[] {
  return routes.flatMap(({ line: { lineNumber: text, color, textColor }, points }) =>
    points
      .filter((_, index) => isAt(index, points.length))
      .map((point): Label => ({ ...point, text, color, textColor, look: 'badge', fromZoom })),
  );
}

/** `landmarks` are names that tell where things are. They give way to the poster's own. */
export function posterDrawing(kind: StreetKind, { routes, stops }: PosterContent, landmarks: Label[]): Drawing {
  const dots = stops.map((stop) => ({ stop, isMajor: false }));
  if (kind === 'stops') {
    const named = stops.map((stop) => stopLabel({ ...stop, name: `${stop.name} · ${stop.postedCode}` }, 'stop', 16));
    return { dots, labels: [...landmarks, ...named] };
  }
  const laid = inLanes(routes, LANE_METRES);
  return {
    strokes: laid.map(({ line, points }): Stroke => ({
      points,
      look: 'route',
      color: line.color,
      lineCode: line.lineCode,
    })),
    dots: dots.map((dot) => ({ ...dot, fromZoom: 15 })),
    labels: [
      ...badges(laid, 0, (index, count) => index === count - 1),
      ...landmarks,
      ...stops.map((stop) => stopLabel(stop, 'stop', 16)),
      ...badges(laid, 14, (index) => index % BADGE_EVERY === 0),
    ],
  };
}
