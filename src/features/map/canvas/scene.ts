import type { StopSummary } from '#contracts/catalog';
import type { Point } from '#contracts/common';
import { getOrAdd, minBy } from '#transit/collections';
import { distanceToSegment } from '#transit/geo';
import { indexBoxes, type BoxIndex } from './box-index';
import { placeLabels, type Label, type PlacedLabel } from './labels';
import { boxAround, project, type Box, type Spot } from './projection';

export interface Stroke {
  points: readonly Point[];
  look: 'water' | 'street' | 'route';
  color?: string;
  /** With it, the stroke can be picked. */
  lineCode?: string;
}

export interface Dot {
  stop: StopSummary;
  /** Stations and the ends of lines are drawn larger. */
  isMajor: boolean;
  fromZoom?: number;
  color?: string;
}

/** What to draw. Later strokes and dots lie over earlier ones; earlier labels get their place first. */
export interface Drawing {
  strokes?: readonly Stroke[];
  dots?: readonly Dot[];
  labels?: readonly Label[];
}

export interface Stretch {
  stroke: Stroke;
  spots: Spot[];
}

/** A drawing, indexed so that a tile costs only what is on it. */
export interface Scene {
  stretchesIn: BoxIndex<Stretch>;
  dotsIn: BoxIndex<Dot & Spot>;
  /** Unlike the others, these are in the pixels of their zoom. */
  labelsAt: (zoom: number) => BoxIndex<PlacedLabel>;
  stopNear: (point: Point, zoom: number, pixels: number) => StopSummary | undefined;
  /** Their codes, the nearest first. */
  linesNear: (point: Point, zoom: number, pixels: number) => string[];
}

const STRETCH_POINTS = 32;
/** Further out, small dots are too many and too close for names to keep clear of them. */
const AVOIDS_ALL_DOTS_FROM = 16;

function stretchesOf(stroke: Stroke): Stretch[] {
  const spots = stroke.points.map(project);
  return Array.from({ length: Math.ceil((spots.length - 1) / STRETCH_POINTS) }, (_, index) => ({
    stroke,
    spots: spots.slice(index * STRETCH_POINTS, (index + 1) * STRETCH_POINTS + 1),
  }));
}

function boxOf({ spots }: Stretch): Box {
  const xs = spots.map(({ x }) => x);
  const ys = spots.map(({ y }) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function buildScene({ strokes = [], dots = [], labels = [] }: Drawing): Scene {
  const placedDots = dots.map((dot) => ({ ...dot, ...project(dot.stop) }));
  const dotsIn = indexBoxes(placedDots, (dot) => boxAround(dot));
  const stretchesIn = indexBoxes(strokes.flatMap(stretchesOf), boxOf);
  const labelsByZoom = new Map<number, BoxIndex<PlacedLabel>>();

  function indexLabels(zoom: number): BoxIndex<PlacedLabel> {
    const scaled = ({ x, y }: Spot): Spot => ({ x: x * 2 ** zoom, y: y * 2 ** zoom });
    const shown = labels
      .filter(({ fromZoom, untilZoom = Infinity }) => fromZoom <= zoom && zoom <= untilZoom)
      .map((label) => ({ label, spot: scaled(project(label)) }));
    const avoided = placedDots.filter(({ isMajor }) => isMajor || zoom >= AVOIDS_ALL_DOTS_FROM);
    const obstacles = avoided.map((dot) => boxAround(scaled(dot), 5));
    return indexBoxes(placeLabels(shown, obstacles), (box) => box);
  }

  return {
    dotsIn,
    stretchesIn,
    labelsAt: (zoom) => getOrAdd(labelsByZoom, zoom, () => indexLabels(zoom)),
    linesNear(point, zoom, pixels) {
      const spot = project(point);
      const reach = pixels / 2 ** zoom;
      const near = stretchesIn(boxAround(spot, reach))
        .map(({ stroke: { lineCode }, spots }) => ({
          lineCode,
          distance: Math.min(...spots.slice(1).map((to, at) => distanceToSegment(spots[at], to, spot))),
        }))
        .filter(({ distance }) => distance <= reach)
        .sort((a, b) => a.distance - b.distance);
      return [...new Set(near.flatMap(({ lineCode }) => lineCode ?? []))];
    },
    stopNear(point, zoom, pixels) {
      const spot = project(point);
      // A larger dot is nearer by as much as it is larger.
      const distance = ({ x, y, isMajor }: Dot & Spot): number =>
        Math.hypot(x - spot.x, y - spot.y) * 2 ** zoom - (isMajor ? 3 : 0);
      const near = dotsIn(boxAround(spot, pixels / 2 ** zoom)).filter(({ fromZoom = 0 }) => fromZoom <= zoom);
      return minBy(near, distance)?.stop;
    },
  };
}
