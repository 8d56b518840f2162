import 'leaflet/dist/leaflet.css';
import type { Map as LeafletMap } from 'leaflet';
import { Crosshair } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MapContainer, Pane, TileLayer } from 'react-leaflet';
import type { Point } from '#contracts/common';
import type { Tiles } from '#contracts/edition';
import { useIsOnline } from '../../platform/connection';
import { useEdition } from '../../platform/edition';
import { useDeviceLocation } from '../../platform/location';
import { Button } from '../../ui/controls';
import { BaseGround, BaseNames } from './base/layers';
import { useCells } from './base/useCells';
import type { Scene } from './canvas/scene';
import { SceneLayer } from './canvas/SceneLayer';
import { Controls } from './Controls';
import { Frame } from './Frame';
import styles from './MapView.module.css';
import { Mark, Paths } from './Marks';
import type { MapPanelProps } from './model';
import { Picking, type Pickable } from './Picking';
import { viewIn } from './view-in-address';

export interface MapViewProps extends Omit<MapPanelProps, 'stopCode' | 'lineCode' | 'itineraryCode'> {
  /** Shows wherever there are neither streets nor tiles. */
  ground?: Scene;
  /** Lie over the streets, but under the paths. */
  names?: Scene;
  /** Lies over the streets and paths. Its stops can be picked. */
  scene?: Scene;
  /** What can be picked, if not the scene. */
  pickable?: Pickable;
  /** A diagram's lines do not follow the streets, so it goes without them. */
  hasStreets?: boolean;
  /** They take the place of our own streets. */
  tiles?: Tiles;
  selected?: Point;
  status: { isLoading: boolean; hasFailed: boolean; retry: () => void };
  /** Marks that keep themselves up to date. */
  children?: ReactNode;
}

const ZOOM = { least: 5, city: 14, most: 19 };
const OPENSTREETMAP = { credit: '© OpenStreetMap contributors', creditUrl: 'https://www.openstreetmap.org/copyright' };

/** The map itself: what it is given, the buttons and the credit. */
export function MapView(props: MapViewProps): ReactNode {
  const { ground, names, scene, tiles, selected, status, label, onMove, paths = [], markers = [], focus = [] } = props;
  const { isFollowing = false, hasStreets = true } = props;
  const { t } = useTranslation();
  const { center, streets } = useEdition();
  const streetCells = useCells();
  const cells = hasStreets ? streetCells : undefined;
  const [restored] = useState(() => (isFollowing ? undefined : viewIn(window.location)));
  const credit = tiles ?? (cells && streets === 'mapped' ? OPENSTREETMAP : undefined);
  const location = useDeviceLocation();
  const isOnline = useIsOnline();
  const keysId = useId();
  const [map, setMap] = useState<LeafletMap | null>(null);
  const isAnimated = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const name = label ?? t('common.map');

  useEffect(() => {
    const attributes = { role: 'application', 'aria-label': name, 'aria-describedby': keysId };
    for (const [attribute, value] of Object.entries(attributes)) map?.getContainer().setAttribute(attribute, value);
  }, [map, name, keysId]);

  useEffect(() => {
    if (!map || !onMove) return;
    const report = (): void => onMove({ center: map.getCenter().wrap(), zoom: map.getZoom() });
    report();
    map.on('moveend', report);
    return () => void map.off('moveend', report);
  }, [map, onMove]);

  return (
    <div className={styles.frame} aria-busy={status.isLoading}>
      <MapContainer
        ref={setMap}
        center={restored?.center ?? center}
        zoom={restored?.zoom ?? ZOOM.city}
        minZoom={ZOOM.least}
        maxZoom={ZOOM.most}
        zoomControl={false}
        attributionControl={false}
        trackResize={false}
        keyboardPanDelta={0}
        zoomAnimation={isAnimated}
        inertia={isAnimated}
        fadeAnimation={false}
      >
        <Frame points={focus} selected={selected} isRestored={restored !== undefined} isFollowing={isFollowing} />
        <Pane name="ground" style={{ zIndex: 100 }}>
          <BaseGround cells={cells} ground={ground} pane="ground" />
        </Pane>
        {tiles && <TileLayer url={tiles.url} maxZoom={ZOOM.most} className={styles.tiles} />}
        <Pane name="names" style={{ zIndex: 300 }}>
          {names && <SceneLayer scene={names} pane="names" />}
        </Pane>
        <Paths paths={paths} />
        <Pane name="scene" style={{ zIndex: 450 }}>
          {scene && <SceneLayer scene={scene} pane="scene" />}
        </Pane>
        <Pane name="streetNames" style={{ zIndex: 460 }}>
          {cells && <BaseNames cells={cells} scene={scene ?? names} paths={paths} pane="streetNames" />}
        </Pane>
        {location.state === 'found' && !markers.some(({ kind }) => kind === 'me') && (
          <Mark kind="me" {...location.point} />
        )}
        {markers.map((marker, index) => (
          <Mark key={index} {...marker} />
        ))}
        {props.children}
        <Picking
          scene={props.pickable ?? scene}
          onPickStop={props.onPickStop}
          onPickLine={props.onPickLine}
          onPickPoint={props.onPickPoint}
        />
      </MapContainer>
      <Crosshair className={styles.sight} size={40} strokeWidth={1.5} />
      <p id={keysId} className={styles.keys}>
        {t('map.keys')}
      </p>
      {status.hasFailed || (status.isLoading && !isOnline) ? (
        <div className={styles.notice}>
          <p role="alert">{t(isOnline ? 'map.error' : 'common.offline')}</p>
          <Button onClick={status.retry}>{t('common.retry')}</Button>
        </div>
      ) : (
        status.isLoading && <p className={styles.notice}>{t('common.loading')}</p>
      )}
      {map && <Controls map={map} />}
      {credit && (
        <a className={styles.credit} href={credit.creditUrl} target="_blank" rel="noreferrer">
          {credit.credit}
        </a>
      )}
    </div>
  );
}
