import { latLngBounds } from 'leaflet';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useMap } from 'react-leaflet';
import { useLocation } from 'react-router-dom';
import type { Point } from '#contracts/common';
import { boundsOf } from '#transit/geo';
import { writeView } from './view-in-address';

export const STREET_ZOOM = 16;
/** Room for a pin above its point, and for the buttons at the side. */
const PADDING = { paddingTopLeft: [20, 44], paddingBottomRight: [44, 28] } satisfies Record<string, [number, number]>;
/** A followed vehicle has a label under it. */
const FOLLOWING_PADDING = { paddingTopLeft: [60, 30], paddingBottomRight: [116, 52] } satisfies typeof PADDING;
/** How long a map that follows a vehicle stays where the rider put it. */
const LOOK_AROUND_MS = 30_000;
/** Safari refuses more than a hundred changes of address in ten seconds, which a held arrow key would make. */
const WRITE_EVERY_MS = 150;

interface FrameProps {
  points: readonly Point[];
  /** Brought into view when it changes, with no change of zoom. */
  selected?: Point;
  /** The map opened at the view in the address, which stands until the rider asks for something else. */
  isRestored: boolean;
  isFollowing: boolean;
}

/** Keeps some points in view, whatever size the map takes, until the rider moves it. Their view goes in the address. */
export function Frame({ points, selected, isRestored, isFollowing }: FrameProps): ReactNode {
  const map = useMap();
  const { key, pathname } = useLocation();
  const duty = useRef<'frame' | 'keepSelected'>(undefined);
  const touchedAt = useRef(isRestored ? 0 : undefined);
  const restoredFor = useRef(isRestored ? key : undefined);
  const { south, west, north, east } = boundsOf(points);

  const adjust = useEffectEvent(() => {
    const wasTouched = touchedAt.current !== undefined;
    map.invalidateSize({ pan: !wasTouched || restoredFor.current === key, animate: false });
    if (map.getSize().y === 0) return;
    const keepInView = (point: Point): void => void map.panInside(point, { padding: [70, 60], animate: false });
    if (duty.current === 'keepSelected' && selected) keepInView(selected);
    if (duty.current !== 'frame' || points.length === 0) return;

    const bounds = latLngBounds([south, west], [north, east]);
    // A stop that was just tapped stays under the finger.
    const isAtHand = points.length === 1 && map.getZoom() >= STREET_ZOOM - 1 && wasTouched;
    if (isAtHand && map.getBounds().pad(0.5).contains(bounds)) keepInView(points[0]);
    else if (points.length === 1) map.setView(points[0], STREET_ZOOM, { animate: false });
    else
      map.fitBounds(bounds, { ...(isFollowing ? FOLLOWING_PADDING : PADDING), maxZoom: STREET_ZOOM, animate: false });
  });

  const take = useEffectEvent((wanted: 'frame' | 'keepSelected') => {
    const isLookingAround = isFollowing && performance.now() - (touchedAt.current ?? -Infinity) < LOOK_AROUND_MS;
    if (restoredFor.current === key || isLookingAround) return;
    if (duty.current !== 'frame') duty.current = wanted;
    adjust();
  });
  useEffect(() => take('frame'), [south, west, north, east]);
  useEffect(() => take('keepSelected'), [selected?.lat, selected?.lng]);

  useEffect(() => {
    const container = map.getContainer();
    const observer = new ResizeObserver(() => adjust());
    observer.observe(container);
    const stop = new AbortController();
    const handOver = ({ target, type }: Event): void => {
      if (container.parentElement?.contains(target as Node)) {
        duty.current = undefined;
        touchedAt.current = performance.now();
        restoredFor.current = undefined;
      } else if (type !== 'wheel') restoredFor.current = undefined;
    };
    for (const event of ['pointerdown', 'wheel', 'keydown']) {
      addEventListener(event, handOver, { signal: stop.signal, passive: true, capture: true });
    }
    return () => {
      observer.disconnect();
      stop.abort();
    };
  }, [map]);

  useEffect(() => {
    if (isFollowing || map.getContainer().closest('dialog')) return;
    let writtenAt = -Infinity;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function write(): void {
      clearTimeout(timer);
      // Until the rider moves the map, the rest of the address gives the same view. The next page's is not ours.
      if (touchedAt.current === undefined || location.pathname !== pathname) return;
      if (performance.now() - writtenAt < WRITE_EVERY_MS) timer = setTimeout(write, WRITE_EVERY_MS);
      else {
        writtenAt = performance.now();
        writeView(map);
      }
    }
    write();
    map.on('moveend', write);
    return () => {
      clearTimeout(timer);
      map.off('moveend', write);
    };
  }, [map, isFollowing, key, pathname]);
  return null;
}
