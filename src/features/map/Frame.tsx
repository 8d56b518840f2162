import { latLngBounds } from 'leaflet';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useMap } from 'react-leaflet';
import type { Point } from '#contracts/common';
import { boundsOf } from '#transit/geo';

export const STREET_ZOOM = 16;
/** Room for a pin above its point, and for the buttons at the side. */
const PADDING = { paddingTopLeft: [20, 44], paddingBottomRight: [44, 28] } satisfies Record<string, [number, number]>;

interface FrameProps {
  points: readonly Point[];
  /** Brought into view when it changes, with no change of zoom. */
  selected?: Point;
}

/** Keeps some points in view, whatever size the map takes, until the rider moves it. */
export function Frame({ points, selected }: FrameProps): ReactNode {
  const map = useMap();
  const duty = useRef<'frame' | 'keepSelected'>(undefined);
  const wasTouched = useRef(false);
  const { south, west, north, east } = boundsOf(points);

  const adjust = useEffectEvent(() => {
    map.invalidateSize({ pan: !wasTouched.current, animate: false });
    if (map.getSize().y === 0) return;
    const keepInView = (point: Point): void => void map.panInside(point, { padding: [70, 60], animate: false });
    if (duty.current === 'keepSelected' && selected) keepInView(selected);
    if (duty.current !== 'frame' || points.length === 0) return;

    const bounds = latLngBounds([south, west], [north, east]);
    // A stop that was just tapped stays under the finger.
    const isAtHand = points.length === 1 && map.getZoom() >= STREET_ZOOM - 1 && wasTouched.current;
    if (isAtHand && map.getBounds().pad(0.5).contains(bounds)) keepInView(points[0]);
    else if (points.length === 1) map.setView(points[0], STREET_ZOOM, { animate: false });
    else map.fitBounds(bounds, { ...PADDING, maxZoom: STREET_ZOOM, animate: false });
  });

  useEffect(() => {
    duty.current = 'frame';
    adjust();
  }, [south, west, north, east]);

  useEffect(() => {
    duty.current ??= 'keepSelected';
    adjust();
  }, [selected?.lat, selected?.lng]);

  useEffect(() => {
    const container = map.getContainer();
    const observer = new ResizeObserver(() => adjust());
    observer.observe(container);
    const stop = new AbortController();
    const handOver = (): void => {
      duty.current = undefined;
      wasTouched.current = true;
    };
    for (const event of ['pointerdown', 'wheel', 'keydown']) {
      container.parentElement?.addEventListener(event, handOver, { signal: stop.signal, passive: true, capture: true });
    }
    return () => {
      observer.disconnect();
      stop.abort();
    };
  }, [map]);
  return null;
}
