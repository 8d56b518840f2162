import type { LineSummary, StopSummary } from '#contracts/catalog';
import type { ListedPlace } from '#contracts/places';
import type { Shapes } from '#contracts/shapes';
import type { FoundStop } from '#transit/catalog/found-stop';
import { decodePath } from '#transit/catalog/shapes/polyline';
import type { Label } from './canvas/labels';
import type { Dot, Drawing, Stroke } from './canvas/scene';
import { streetsOf } from './streets';

export const waterStrokes = ({ waters }: Shapes): Stroke[] =>
  waters.map((water) => ({ points: decodePath(water), look: 'water' }));

/** What stands in for a street map: the water, and the ways that vehicles go. */
export const groundDrawing = (shapes: Shapes): Drawing => ({
  strokes: [
    ...waterStrokes(shapes),
    ...streetsOf(shapes.itineraries.map(({ polyline }) => decodePath(polyline))).map((points): Stroke => ({
      points,
      look: 'street',
    })),
  ],
});

export function railDrawing({ itineraries }: Shapes, lines: ReadonlyMap<string, LineSummary>): Drawing {
  const strokes = itineraries.flatMap(({ lineCode, isMain, polyline }): Stroke[] => {
    const line = lines.get(lineCode);
    return isMain && line && line.mode !== 'bus'
      ? [{ points: decodePath(polyline), look: 'route', color: line.color, lineCode }]
      : [];
  });
  return { strokes };
}

export const stopLabel = ({ name, lat, lng }: StopSummary, look: Label['look'], fromZoom: number): Label => ({
  text: name,
  lat,
  lng,
  look,
  fromZoom,
});

const isStation = ({ mode }: FoundStop): boolean => mode !== 'bus';

function stationLabels(stops: readonly FoundStop[]): Label[] {
  const isMinor = ({ mode }: FoundStop): number => Number(mode === 'tram');
  return stops
    .filter(isStation)
    .sort((a, b) => isMinor(a) - isMinor(b) || b.lineCodes.length - a.lineCodes.length)
    .map((stop) => stopLabel(stop, 'station', isMinor(stop) ? 15 : 11));
}

const placeLabels = (places: readonly ListedPlace[]): Label[] =>
  places.map(({ mainText: text, kind, lat, lng }) => ({
    text,
    lat,
    lng,
    look: 'area',
    ...(kind === 'neighbourhood' || kind === 'town' ? { fromZoom: 13, untilZoom: 16 } : { fromZoom: 16 }),
  }));

/** Names that tell where things are, without drawing the eye. */
export const landmarkLabels = (stops: readonly FoundStop[], places: readonly ListedPlace[] = []): Label[] => [
  ...placeLabels(places),
  ...stationLabels(stops).map((label): Label => ({ ...label, look: 'area' })),
];

export function stopsDrawing(stops: readonly FoundStop[], places: readonly ListedPlace[]): Drawing {
  const busStops = stops.filter((stop) => !isStation(stop));
  return {
    dots: [...busStops, ...stops.filter(isStation)].map((stop): Dot => ({ stop, isMajor: isStation(stop) })),
    labels: [...stationLabels(stops), ...placeLabels(places), ...busStops.map((stop) => stopLabel(stop, 'stop', 17))],
  };
}

/** The stops of some itineraries, with the ends of each named first. */
export function lineDrawing(itineraries: readonly (readonly StopSummary[])[], color: string): Drawing {
  const ends = itineraries.flatMap((stops) => [...stops.slice(0, 1), ...stops.slice(-1)]);
  const all = itineraries.flat();
  return {
    dots: [...all, ...ends].map((stop, index) => ({
      stop,
      isMajor: true,
      color: index < all.length ? color : undefined,
    })),
    labels: [...ends.map((stop) => stopLabel(stop, 'station', 0)), ...all.map((stop) => stopLabel(stop, 'stop', 13))],
  };
}
