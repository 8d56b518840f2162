import { groupBy } from '#transit/collections';
import { lightnessOf } from './color';
import type { PlacedLabel } from './labels';
import { boxOfTile, scaledBox, type Box, type Spot, type Tile } from './projection';
import type { Dot, Scene, Stretch, Stroke } from './scene';

export interface Palette {
  ground: string;
  card: string;
  text: string;
  muted: string;
  accent: string;
  font: string;
}

type Context = CanvasRenderingContext2D;

/** Like a line's colour, this belongs to the thing and not to the theme: a river that is not blue is not a river. */
const WATER = '#3d9be955';
const STREET_OPACITY = 0.16;

/** A line whose colour is nearer than this to the ground's gets an edge. */
export const LEAST_LIGHTNESS_GAP = 0.13;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

function widthOf(look: Stroke['look'], zoom: number): number {
  const growth = 2 ** (zoom - 15);
  if (look === 'water') return Math.max(3, 17 * growth);
  return look === 'street' ? clamp(3 * growth, 1, 16) : clamp(1.3 * growth, zoom < 13 ? 1.5 : 2.2, 5);
}

export const radiusOf = (isMajor: boolean, zoom: number): number =>
  isMajor ? clamp(zoom - 9, 2, 7) : clamp((zoom - 12.4) * 1.35, 1, 6);

/** Paints a tile on a context of `TILE_SIZE` units each way. */
export function paintTile(context: Context, scene: Scene, tile: Tile, palette: Palette): void {
  const { z: zoom } = tile;
  const scale = 2 ** zoom;
  const { left, top } = boxOfTile(tile);
  const area = (margin: number, unit: number): Box => scaledBox(boxOfTile(tile, margin), 1 / unit);
  // Not left to the context's transform, whose precision runs out at these magnitudes.
  const onTile = ({ x, y }: Spot): [number, number] => [x * scale - left, y * scale - top];
  context.lineCap = context.lineJoin = 'round';

  function paintStretches(stretches: Stretch[]): void {
    const { look, color = palette.accent } = stretches[0].stroke;
    context.beginPath();
    for (const { spots } of stretches) {
      context.moveTo(...onTile(spots[0]));
      for (const spot of spots) context.lineTo(...onTile(spot));
    }
    if (look === 'route' && Math.abs(lightnessOf(color) - lightnessOf(palette.ground)) < LEAST_LIGHTNESS_GAP) {
      context.strokeStyle = palette.muted;
      context.lineWidth = widthOf(look, zoom) + 1.2;
      context.stroke();
    }
    context.globalAlpha = look === 'street' ? STREET_OPACITY : 1;
    context.strokeStyle = { water: WATER, street: palette.muted, route: color }[look];
    context.lineWidth = widthOf(look, zoom);
    context.stroke();
    context.globalAlpha = 1;
  }

  function paintDot(dot: Dot & Spot): void {
    const { isMajor, fromZoom = 0, color = isMajor ? palette.text : palette.accent } = dot;
    if (zoom < fromZoom) return;
    const radius = radiusOf(isMajor, zoom);
    const disc = (size: number, fill: string): void => {
      context.beginPath();
      context.arc(...onTile(dot), size, 0, 2 * Math.PI);
      context.fillStyle = fill;
      context.fill();
    };
    disc(radius, color);
    if (isMajor || radius > 3) disc(radius * 0.55, palette.card);
  }

  const stretches = scene.stretchesIn(area(widthOf('water', zoom), scale));
  // One path for each colour, so that translucent strokes do not darken where they overlap. Sorted, so that all
  // tiles agree on which is on top.
  const byColor = groupBy(stretches, ({ stroke }) => `${stroke.look} ${stroke.color ?? ''}`);
  [...byColor].sort(([a], [b]) => (a < b ? -1 : 1)).forEach(([, same]) => paintStretches(same));
  scene.dotsIn(area(8, scale)).forEach(paintDot);
  for (const placed of scene.labelsAt(zoom)(area(4, 1))) {
    paintLabel(context, placed, { x: placed.left - left, y: placed.top - top }, palette);
  }
}

function paintLabel(context: Context, placed: PlacedLabel, corner: Spot, palette: Palette): void {
  const { text, look, color = palette.accent, textColor = palette.card } = placed.label;
  const width = placed.right - placed.left;
  const height = placed.bottom - placed.top;
  const x = corner.x + { left: 1, center: width / 2, right: width - 1 }[placed.align];
  const y = corner.y + height / 2 + 1;
  const fonts = { station: '650 12px', stop: '500 11px', area: 'italic 500 13px', badge: '700 11px' };
  context.font = `${fonts[look]} ${palette.font}`;
  context.textAlign = placed.align;
  context.textBaseline = 'middle';
  context.strokeStyle = palette.ground;
  context.lineWidth = look === 'badge' ? 2 : 4;
  if (look === 'badge') {
    context.beginPath();
    context.roundRect(corner.x, corner.y, width, height, 5);
    context.stroke();
    context.fillStyle = color;
    context.fill();
  } else {
    context.strokeText(text, x, y, width);
  }
  context.fillStyle = { station: palette.text, stop: palette.text, area: palette.muted, badge: textColor }[look];
  context.fillText(text, x, y, width);
}
