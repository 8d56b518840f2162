import { weakMapMemoize } from '@reduxjs/toolkit';
import type { Point } from '#contracts/common';
import type { RailDiagram } from '#contracts/posters';
import { hopsOf, linkKey } from '#transit/catalog/posters/rail';
import { strandsOf } from '#transit/catalog/posters/strands';
import { getOrAdd, minBy } from '#transit/collections';
import { distanceToSegment } from '#transit/geo';
import type { Painter } from '../canvas/CanvasTiles';
import type { Palette } from '../canvas/paint';
import { boxAround, project } from '../canvas/projection';
import { buildScene } from '../canvas/scene';
import type { Pickable } from '../Picking';
import { layOutRail, type Measure, type RailLayout } from './layout';
import { fontOf, paintRail } from './paint-rail';

function measurerOf(family: string): Measure {
  const context = document.createElement('canvas').getContext('2d');
  const widths = new Map<string, number>();
  return (text, isBold) =>
    getOrAdd(widths, `${Number(isBold)}${text}`, () => {
      if (context) context.font = fontOf(isBold, family);
      return context?.measureText(text).width ?? 0;
    });
}

/** The diagram, laid out for each zoom when it is first shown. */
export const railScene = weakMapMemoize(
  (diagram: RailDiagram, font: string): Pickable & { painterOf: (palette: Palette) => Painter } => {
    const strands = strandsOf(diagram, diagram.stations.map(project));
    const measure = measurerOf(font);
    const layouts = new Map<number, RailLayout>();
    const layoutAt = (zoom: number): RailLayout =>
      getOrAdd(layouts, zoom, () => layOutRail(diagram, strands, zoom, measure));

    function linesNear(point: Point, zoom: number, pixels: number): string[] {
      const { x, y } = project(point);
      const spot = { x: x * 2 ** zoom, y: y * 2 ** zoom };
      const near = layoutAt(zoom)
        .tracksIn(boxAround(spot, pixels))
        .flatMap(({ strand, link, points: [from, to] }) =>
          link ? { strand, key: linkKey(link[0], link[1]), off: distanceToSegment(from, to, spot) } : [],
        );
      const nearest = minBy(near, ({ off }) => off);
      if (!nearest || nearest.off > pixels) return [];
      return strands.strands[nearest.strand].lines
        .filter(({ paths }) => paths.flatMap(hopsOf).some(([a, b]) => linkKey(a, b) === nearest.key))
        .map(({ lineCode }) => lineCode);
    }

    return {
      stopNear: buildScene({ dots: diagram.stations.map((stop) => ({ stop, isMajor: true })) }).stopNear,
      linesNear,
      painterOf: (palette) => (tile, draw) =>
        draw((context) => paintRail(context, layoutAt(tile.z), strands.strands, tile, palette)),
    };
  },
);
