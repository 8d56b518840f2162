// Memoised outside any component, so that the map of each new page is there at once.
import { weakMapMemoize } from '@reduxjs/toolkit';
import type { LineSummary } from '#contracts/catalog';
import type { ListedPlace } from '#contracts/places';
import type { Shapes } from '#contracts/shapes';
import type { FoundStop } from '#transit/catalog/found-stop';
import { decodePath } from '#transit/catalog/shapes/polyline';
import { buildScene } from './canvas/scene';
import { groundDrawing, landmarkLabels, railDrawing, stopsDrawing, waterStrokes } from './drawings';

type Stops = ReadonlyMap<string, FoundStop>;

export const groundScene = weakMapMemoize((shapes: Shapes) => buildScene(groundDrawing(shapes)));

export const waterScene = weakMapMemoize((shapes: Shapes) => buildScene({ strokes: waterStrokes(shapes) }));

/** Never drawn: it tells which lines pass a point. */
export const routesScene = weakMapMemoize(({ itineraries }: Shapes) =>
  buildScene({
    strokes: itineraries.flatMap(({ lineCode, isMain, polyline }) =>
      isMain ? { points: decodePath(polyline), look: 'route', lineCode } : [],
    ),
  }),
);

export const networkScene = weakMapMemoize(
  (stops: Stops, lines: ReadonlyMap<string, LineSummary>, places: readonly ListedPlace[] = [], shapes?: Shapes) =>
    buildScene({ ...(shapes && railDrawing(shapes, lines)), ...stopsDrawing([...stops.values()], places) }),
);

/** Names alone, to tell where a journey goes without competing with it. */
export const namesScene = weakMapMemoize((stops: Stops, places: readonly ListedPlace[] = []) =>
  buildScene({ labels: landmarkLabels([...stops.values()], places) }),
);
