import { useEffect, useRef, type ReactNode } from 'react';
import { useMapEvents } from 'react-leaflet';
import type { Point } from '#contracts/common';
import type { Scene } from './canvas/scene';
import type { MapPanelProps } from './model';

/** Half of a 44 px target. */
const REACH_PIXELS = 22;
/** One press of an arrow moves the map by less than twice this, so every stop can be brought within it. */
const KEY_STEP_PIXELS = 40;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const DOUBLE_TAP_MS = 250;

/** A line is tapped within this, unless a stop is too. */
const LINE_REACH_PIXELS = 12;

export type Pickable = Pick<Scene, 'stopNear' | 'linesNear'>;
type PickingProps = Pick<MapPanelProps, 'onPickStop' | 'onPickLine' | 'onPickPoint'> & { scene?: Pickable };

/** Turns a tap, or Enter for the middle of the map, into a stop, a line or a point. The arrows aim. */
export function Picking({ scene, onPickStop, onPickLine, onPickPoint }: PickingProps): ReactNode {
  const pending = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pending.current), []);

  function pick({ lat, lng }: Point): void {
    const lines = (onPickLine && scene?.linesNear({ lat, lng }, map.getZoom(), LINE_REACH_PIXELS)) ?? [];
    const stop = scene?.stopNear({ lat, lng }, map.getZoom(), lines.length > 0 ? LINE_REACH_PIXELS : REACH_PIXELS);
    if (stop && onPickStop) onPickStop(stop);
    // Where lines overlap, the point's window lists them.
    else if (lines.length === 1 || (lines.length > 1 && !onPickPoint)) onPickLine?.(lines[0]);
    else onPickPoint?.({ lat, lng });
  }

  const map = useMapEvents({
    // The first tap of a double tap, which zooms, picks nothing.
    click({ latlng }) {
      clearTimeout(pending.current);
      pending.current = setTimeout(() => pick(latlng.wrap()), DOUBLE_TAP_MS);
    },
    dblclick: () => clearTimeout(pending.current),
    zoomstart: () => clearTimeout(pending.current),
    keydown({ originalEvent }) {
      const { key, shiftKey, altKey, ctrlKey, metaKey } = originalEvent;
      // Leaflet's own arrows glide, and lose the keys that are pressed meanwhile.
      const way = altKey || ctrlKey || metaKey ? undefined : ARROWS[key];
      const pixels = KEY_STEP_PIXELS * (shiftKey ? 5 : 1);
      if (way) map.panBy([way[0] * pixels, way[1] * pixels], { animate: false });
      if (key !== 'Enter') return;
      // Or the key would go on to press whatever takes the focus.
      originalEvent.preventDefault();
      pick(map.getCenter().wrap());
    },
    mousemove({ latlng }) {
      const isOverStop = onPickStop && scene?.stopNear(latlng, map.getZoom(), REACH_PIXELS / 2);
      const isOverLine = onPickLine && scene?.linesNear(latlng, map.getZoom(), LINE_REACH_PIXELS / 2).length;
      map.getContainer().style.setProperty('cursor', (isOverStop ?? isOverLine) ? 'pointer' : '');
    },
  });
  return null;
}
