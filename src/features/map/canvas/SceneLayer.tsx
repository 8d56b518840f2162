import { GridLayer, type Coords, type GridLayerOptions } from 'leaflet';
import { useEffect, type ReactNode } from 'react';
import { useMap } from 'react-leaflet';
import { paintTile, type Palette } from './paint';
import { TILE_SIZE } from './projection';
import type { Scene } from './scene';
import { usePalette } from './usePalette';

/** Denser screens would take more than twice the memory for no visible gain. */
const MOST_DENSITY = 2;

/** Painted once in tiles, which the browser then moves: panning costs the same for ten stops or ten thousand. */
class PaintedTiles extends GridLayer {
  constructor(
    private readonly scene: Scene,
    private readonly palette: Palette,
    options: GridLayerOptions,
  ) {
    super(options);
  }

  protected override createTile(coords: Coords): HTMLElement {
    const canvas = document.createElement('canvas');
    const density = Math.min(MOST_DENSITY, Math.ceil(devicePixelRatio));
    canvas.width = canvas.height = TILE_SIZE * density;
    const context = canvas.getContext('2d');
    context?.scale(density, density);
    if (context) paintTile(context, this.scene, coords, this.palette);
    return canvas;
  }
}

export function SceneLayer({ scene, pane }: { scene: Scene; pane: string }): ReactNode {
  const map = useMap();
  const palette = usePalette();
  useEffect(() => {
    const layer = new PaintedTiles(scene, palette, {
      pane,
      updateWhenIdle: false,
      updateWhenZooming: false,
      keepBuffer: 1,
    });
    layer.addTo(map);
    return () => void layer.remove();
  }, [map, scene, palette, pane]);
  return null;
}
