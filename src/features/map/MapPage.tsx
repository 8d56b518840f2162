import { MapPinOff } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '#contracts/edition';
import { parsePlaceId, pointPlaceId } from '#transit/catalog/place-ids';
import { useEdition } from '../../platform/edition';
import { useDeviceLocation } from '../../platform/location';
import { LoadFailure, Notice } from '../../ui/feedback';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { PlacePicker } from '../search';
import { STREET_ZOOM } from './Frame';
import styles from './MapPage.module.css';
import type { View } from './model';
import { NetworkMap } from './NetworkMap';
import { StopsAround } from './StopsAround';
import { useSelection, type Shown } from './useSelection';
import { LineWindow, PlaceWindow, StopWindow } from './windows';

export function MapPage(): ReactNode {
  const { t } = useTranslation();
  const edition = useEdition();
  const page = useRef<HTMLDivElement>(null);
  const [{ center, zoom }, setView] = useState<View>({ center: edition.center, zoom: STREET_ZOOM });
  const { stop, place: lookup, line, itineraryCode, shownLine, unknownCode, show } = useSelection();
  const place = lookup?.place;
  useDeviceLocation('ifAllowed');
  usePageTitle(t('map.title'), t('map.description', { name: edition.name }));

  function close(kept: Shown): void {
    page.current?.querySelector<HTMLElement>('[role=application]')?.focus();
    show(kept);
  }

  function showPlace({ placeId }: Place): void {
    const ref = parsePlaceId(placeId);
    show(ref?.kind === 'stop' ? { sc: ref.stopCode } : { p: placeId });
  }

  const showLine = (l: string): void => show({ l });

  const fault =
    lookup?.state === 'unknown' ? t('map.unknownPlace') : unknownCode && t('map.unknownCode', { code: unknownCode });
  return (
    <div ref={page} className={styles.page}>
      <h1 className="visually-hidden" tabIndex={-1}>
        {t('map.title')}
      </h1>
      <div className={styles.bar}>
        <BackButton />
        <PlacePicker label={t('map.search')} isDropdown onMyLocation={false} onPick={showPlace} onPickLine={showLine} />
      </div>
      <div className={styles.map}>
        <NetworkMap
          label={t('map.title')}
          stopCode={stop?.stopCode}
          lineCode={line?.lineCode}
          itineraryCode={itineraryCode}
          markers={place && [{ kind: 'destination', lat: place.lat, lng: place.lng }]}
          onMove={setView}
          onPickStop={({ stopCode }) => show({ sc: stopCode, ...shownLine })}
          onPickLine={showLine}
          // A tap beside an open window closes it.
          onPickPoint={(point) => show({ p: stop || place ? undefined : pointPlaceId(point), ...shownLine })}
        />
      </div>
      <div className={styles.panel}>
        <div role="alert">{fault && <Notice icon={MapPinOff} tone="warning" text={fault} />}</div>
        {lookup?.state === 'failed' && <LoadFailure text={t('map.error')} onRetry={lookup.retry} />}
        {stop ? (
          <StopWindow key={stop.stopCode} stop={stop} onPickLine={showLine} onClose={() => close(shownLine)} />
        ) : place ? (
          <PlaceWindow
            key={place.placeId}
            place={place}
            zoom={zoom}
            onPickLine={showLine}
            onClose={() => close(shownLine)}
          />
        ) : (
          line && (
            <LineWindow
              key={line.lineCode}
              line={line}
              itineraryCode={itineraryCode}
              onTurn={(dir) => show({ l: line.lineCode, dir: String(dir) })}
              onClose={() => close({})}
            />
          )
        )}
        {place ? (
          <StopsAround title={t('map.nearestStops')} point={place} showsDistances />
        ) : (
          <StopsAround title={t('map.stopsHere')} point={center} lineCode={line?.lineCode} />
        )}
      </div>
    </div>
  );
}
