import { divIcon } from 'leaflet';
import { useMemo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Marker, Polyline } from 'react-leaflet';
import type { Point } from '#contracts/common';
import styles from './Marks.module.css';
import type { MapMarker, MapPath } from './model';

const WALKS = { streets: styles.walk, estimate: styles.estimate };

export function Paths({ paths }: { paths: readonly MapPath[] }): ReactNode {
  // Leaflet stacks paths in the order of their making and never changes a class, so a change makes them all anew.
  const look = paths.map(({ color, walk }) => `${color ?? ''}${walk ?? ''}`).join();
  const layer = (name: string, classOf: (path: MapPath) => string | undefined): ReactNode[] =>
    paths.map((path, index) => {
      const className = classOf(path);
      const options = { className, color: path.color, positions: [...path.points], interactive: false };
      return className && <Polyline key={`${name} ${index} ${look}`} {...options} />;
    });
  return (
    <>
      {layer('casing', ({ walk }) => (walk ? undefined : styles.casing))}
      {layer('path', ({ walk, color }) => (walk ? WALKS[walk] : color ? styles.ride : styles.plainRide))}
    </>
  );
}

/** Holds its children at a point of the map. */
export function Anchored({
  lat,
  lng,
  zIndexOffset,
  children,
}: Point & { zIndexOffset: number; children: ReactNode }): ReactNode {
  // Filled by React, because Leaflet would read a name as HTML.
  const [element, icon] = useMemo(() => {
    const html = document.createElement('div');
    return [html, divIcon({ html, className: styles.anchor, iconSize: [0, 0] })] as const;
  }, []);
  return (
    <>
      <Marker position={[lat, lng]} icon={icon} interactive={false} keyboard={false} zIndexOffset={zIndexOffset} />
      {createPortal(children, element)}
    </>
  );
}

export function Mark({ kind, emblem, label, color, lat, lng }: MapMarker): ReactNode {
  const isPin = kind === 'place' || kind === 'destination';
  return (
    <Anchored lat={lat} lng={lng} zIndexOffset={kind === 'vehicle' ? 2000 : isPin ? 1000 : 0}>
      <div className={styles[kind]} style={{ color }} data-marker={kind}>
        {isPin && (
          <svg className={styles.pin} viewBox="0 0 28 38" aria-hidden>
            <path d="M14 37C10 29 1 22 1 14a13 13 0 0 1 26 0c0 8-9 15-13 23z" />
            <circle cx="14" cy="14" r="4.5" />
          </svg>
        )}
        {emblem}
        {label !== undefined && <span className={styles.label}>{label}</span>}
      </div>
    </Anchored>
  );
}
