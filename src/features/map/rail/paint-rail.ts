import type { Strand } from '#transit/catalog/posters/strands';
import { groupBy, sumBy } from '#transit/collections';
import { lightnessOf } from '../canvas/color';
import { LEAST_LIGHTNESS_GAP, type Palette } from '../canvas/paint';
import { boxOfTile, type Spot, type Tile } from '../canvas/projection';
import { BADGE, ROW_HEIGHT, type Caption, type RailLayout } from './layout';

/** As on any metro map, in a dark theme too. */
const STATION = { fill: '#ffffff', edge: '#14181f' };

export const fontOf = (isBold: boolean, family: string): string => `${isBold ? 700 : 500} 11px ${family}`;

export function paintRail(
  context: CanvasRenderingContext2D,
  { lineWidth, radius, tracksIn, stationsIn, captionsIn }: RailLayout,
  strands: readonly Strand[],
  tile: Tile,
  palette: Palette,
): void {
  const corner = boxOfTile(tile);
  const area = boxOfTile(tile, 8);
  context.lineJoin = 'round';

  function stroke(paths: readonly (readonly Spot[])[], color: string, width: number): void {
    context.beginPath();
    for (const points of paths) {
      // The nudge makes a dot of a path with no length.
      context.moveTo(points[0].x - corner.left + 0.01, points[0].y - corner.top);
      for (const { x, y } of points) context.lineTo(x - corner.left, y - corner.top);
    }
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }

  function write({ rows, badges, isBold, align, left, right, top }: Caption): void {
    const startOf = (width: number): number => left - corner.left + (right - left - width) * align;
    context.textBaseline = 'middle';
    context.font = fontOf(isBold, palette.font);
    context.fillStyle = palette.text;
    rows.forEach((row, at) =>
      context.fillText(row, startOf(context.measureText(row).width), top - corner.top + (at + 0.55) * ROW_HEIGHT),
    );
    context.font = fontOf(true, palette.font);
    let x = startOf(sumBy(badges, ({ width }) => width + BADGE.gap) - BADGE.gap);
    const y = top - corner.top + rows.length * ROW_HEIGHT + 0.5;
    for (const { lineNumber, color, textColor, width } of badges) {
      context.beginPath();
      context.roundRect(x, y, width, BADGE.height, 4);
      context.fillStyle = color;
      context.fill();
      context.fillStyle = textColor;
      context.fillText(lineNumber, x + (width - context.measureText(lineNumber).width) / 2, y + BADGE.height / 2 + 0.5);
      x += width + BADGE.gap;
    }
  }

  context.lineCap = 'round';
  for (const [strand, tracks] of groupBy(tracksIn(area), (track) => track.strand)) {
    const { color } = strands[strand];
    const paths = tracks.map(({ points }) => points);
    const isFaint = Math.abs(lightnessOf(color) - lightnessOf(palette.ground)) < LEAST_LIGHTNESS_GAP;
    stroke(paths, isFaint ? palette.muted : palette.ground, lineWidth + 1.6);
    stroke(paths, color, lineWidth);
  }
  for (const { leader } of captionsIn(area)) if (leader) stroke([leader], palette.text, 0.8);
  for (const { platforms, color } of stationsIn(area)) {
    const bars = platforms.flatMap((from, at) => platforms.slice(at).map((to) => [from, to]));
    stroke(bars, color ?? STATION.edge, 2 * radius + (color === undefined ? 1.5 : 0));
    stroke(bars, STATION.fill, 2 * radius - (color === undefined ? 1.5 : 3) + Number(radius < 2.5));
  }
  captionsIn(area).forEach(write);
}
