import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Point } from '#contracts/common';
import type { Place } from '#contracts/edition';
import { placeOfStop } from '#transit/catalog/place-ids';
import { Button } from '../../ui/controls';
import { Modal, ModalActions } from '../../ui/Modal';
import { MapPanel, type MapMarker } from '../map';
import { PlacePicker, useNearestAddress, usePlaceAt } from '../search';
import { HERE } from './address';
import styles from './QuestionForm.module.css';

interface EndModalProps {
  side: 'from' | 'to';
  /** Where the map opens, instead of the middle of the network. */
  near?: Point;
  onPick: (placeId: string) => void;
  onClose: () => void;
}

export function EndModal({ side, near, onPick, onClose }: EndModalProps): ReactNode {
  const { t } = useTranslation();
  const [isOnMap, setIsOnMap] = useState(false);
  return (
    <Modal key={String(isOnMap)} title={t(`planner.${side}`)} size={isOnMap ? 'large' : 'normal'} onClose={onClose}>
      {isOnMap ? (
        <PointPicker near={near} onPick={onPick} />
      ) : (
        <PlacePicker
          label={t(`planner.${side}`)}
          onPick={({ placeId }) => onPick(placeId)}
          onMyLocation={() => onPick(HERE)}
          onPickOnMap={() => setIsOnMap(true)}
        />
      )}
    </Modal>
  );
}

function PointPicker({ near, onPick }: Pick<EndModalProps, 'near' | 'onPick'>): ReactNode {
  const { t } = useTranslation();
  // Once, or a new fix would move the map under the rider's finger.
  const [focus] = useState(near ? [near] : []);
  const [picked, setPicked] = useState<{ place: Place; isPoint?: boolean }>();
  const address = useNearestAddress(picked?.isPoint ? picked.place : undefined);
  const place = address ?? picked?.place;
  const markers = useMemo(
    (): MapMarker[] => (place ? [{ kind: 'place', lat: place.lat, lng: place.lng }] : []),
    [place],
  );

  const placeAt = usePlaceAt();
  const pickPoint = (point: Point): void => setPicked({ place: placeAt(point), isPoint: true });

  return (
    <>
      <div className={styles.map}>
        <MapPanel
          markers={markers}
          focus={focus}
          onPickPoint={pickPoint}
          onPickStop={(stop) => setPicked({ place: placeOfStop(stop) })}
        />
      </div>
      <p role="status">{place?.mainText ?? t('planner.tapMap')}</p>
      <ModalActions>
        <Button emphasis="primary" disabled={!place} onClick={() => place && onPick(place.placeId)}>
          {t('planner.usePoint')}
        </Button>
      </ModalActions>
    </>
  );
}
