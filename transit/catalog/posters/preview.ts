import type { Point } from '#contracts/common';
import type { EditionConfig } from '#contracts/edition';
import type { PosterPreviews, RailDiagram } from '#contracts/posters';
import type { Shapes } from '#contracts/shapes';
import { groupBy } from '../../collections';
import { flatDistance, flattenAround, medianPoint, pointBetween, type Flat } from '../../geo';
import type { Network } from '../../timetable/network';
import { foundStopOf } from '../found-stop';
import { listLines } from '../lines';
import { decodePath } from '../shapes/polyline';
import { simplify } from '../shapes/simplify';
import { listStops } from '../stops';
import { posterContent, type PosterSources, type StreetKind } from './content';
import { inLanes } from './lanes';
import { drawRail, nearestStations } from './rail';
import { strandsOf } from './strands';
import { layTracks } from './tracks';

const WIDTH = 800;
const HEIGHT = 500;
// The image has no background, and these read on a light theme's and on a dark one's.
const WATER = '#3d9be955';
const STREET = '#8891a566';
const STOP = '#3b82f6';
const PREVIEWED_STATIONS = 70;

export function drawPreviews(
  network: Network,
  shapes: Shapes,
  { operator, posters }: Pick<EditionConfig, 'operator' | 'posters'>,
): PosterPreviews {
  const sources = {
    operator,
    shapes,
    lines: listLines(network).lines,
    stops: listStops(network).stops.map(foundStopOf),
  };
  const previews = posters.flatMap(({ slug, kind }) => {
    const previewUrl = kind === 'rail' ? railPreview(drawRail(network)) : posterPreview(kind, sources);
    return previewUrl === undefined ? [] : { slug, previewUrl };
  });
  return { previews };
}

/** A poster in small, as a data address. Undefined if nothing is on it. Of a feed's text, only colours are written. */
export function posterPreview(kind: StreetKind, sources: PosterSources): string | undefined {
  const { routes, stops, heart } = posterContent(kind, sources);
  if (heart.length === 0) return undefined;
  const flatten = flattenAround(pointBetween(heart[0], heart[1], 0.5));
  const metresPerUnit = Math.max(1, (1.7 * flatDistance(flatten(heart[1]), { x: 0, y: 0 })) / WIDTH);
  const at = (point: Point): string => {
    const { x, y } = flatten(point);
    return `${Math.round(WIDTH / 2 + x / metresPerUnit)} ${Math.round(HEIGHT / 2 - y / metresPerUnit)}`;
  };
  const trace = (points: readonly Point[]): string => `M${simplify(points, metresPerUnit).map(at).join(' ')}`;

  const waters = path(sources.shapes.waters.map(decodePath).map(trace), WATER, 11);
  const drawn =
    kind === 'stops'
      ? [
          path(
            routes.map(({ points }) => trace(points)),
            STREET,
            3,
          ),
          path(
            stops.map((stop) => `M${at(stop)}h0`),
            STOP,
            8,
          ),
        ]
      : inLanes(routes, metresPerUnit * 1.5).map(({ line, points }) => path([trace(points)], line.color, 3.5));
  return imageOf([waters, ...drawn]);
}

/** The middle of the rail poster. */
function railPreview(diagram: RailDiagram): string | undefined {
  if (diagram.lines.length === 0) return undefined;
  const middle = medianPoint(diagram.stations);
  const flatten = flattenAround(middle);
  const reach = nearestStations(diagram, middle, PREVIEWED_STATIONS).map((one) =>
    flatDistance(flatten(one), { x: 0, y: 0 }),
  );
  const metresPerUnit = Math.max(1, (2.2 * Math.max(...reach)) / WIDTH);
  const spots = diagram.stations
    .map(flatten)
    .map(({ x, y }) => ({ x: WIDTH / 2 + x / metresPerUnit, y: HEIGHT / 2 - y / metresPerUnit }));
  const all = strandsOf(diagram, spots);
  const isInView = ({ x, y }: Flat): boolean => Math.abs(x - WIDTH / 2) < WIDTH && Math.abs(y - HEIGHT / 2) < HEIGHT;
  const tracks = layTracks(all, spots, 7).tracks.filter(({ points }) => points.some(isInView));
  // Every third point of a bend is enough at this size.
  const trace = (points: readonly Flat[]): string =>
    `M${points
      .filter((_, at) => at % 3 === 0 || at === points.length - 1)
      .map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)
      .join(' ')}`;
  return imageOf(
    [...groupBy(tracks, ({ strand }) => strand)].map(([strand, own]) =>
      path(
        own.map(({ points }) => trace(points)),
        all.strands[strand].color,
        6,
      ),
    ),
  );
}

const path = (steps: string[], color: string, width: number): string =>
  `<path d='${steps.join('')}' stroke='${color.replace(/[^#\w]/g, '')}' stroke-width='${width}'/>`;

function imageOf(paths: readonly string[]): string {
  const svg =
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${WIDTH} ${HEIGHT}' fill='none' ` +
    `stroke-linecap='round' stroke-linejoin='round'>${paths.join('')}</svg>`;
  return `data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}`;
}
