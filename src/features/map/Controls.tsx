import type { Map as LeafletMap } from 'leaflet';
import { LocateFixed, Minus, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { locate, problemOf, useDeviceLocation } from '../../platform/location';
import { IconButton } from '../../ui/controls';
import { STREET_ZOOM } from './Frame';
import styles from './MapView.module.css';

export function Controls({ map }: { map: LeafletMap }): ReactNode {
  const { t } = useTranslation();
  const location = useDeviceLocation();
  const [hasAsked, setHasAsked] = useState(false);
  const problem = problemOf(location);

  async function goToRider(): Promise<void> {
    setHasAsked(true);
    const found = await locate();
    if (found.state !== 'found') return;
    setHasAsked(false);
    // The page may have been left meanwhile.
    if (map.getContainer().isConnected)
      map.setView(found.point, Math.max(STREET_ZOOM, map.getZoom()), { animate: false });
  }

  return (
    <>
      <div className={styles.controls}>
        <div className={styles.zoom}>
          <IconButton icon={Plus} label={t('map.zoomIn')} onClick={() => map.zoomIn()} />
          <IconButton icon={Minus} label={t('map.zoomOut')} onClick={() => map.zoomOut()} />
        </div>
        <div className={styles.group}>
          <IconButton icon={LocateFixed} label={t('map.myLocation')} onClick={() => void goToRider()} />
        </div>
      </div>
      <div role="status">
        {hasAsked && location.state === 'loading' && <p className={styles.notice}>{t('location.loading')}</p>}
        {hasAsked && problem && (
          <div className={styles.notice}>
            <p>
              {t(`location.${problem}`)} {t(`location.${problem}Hint`)}
            </p>
            <IconButton icon={X} label={t('common.close')} onClick={() => setHasAsked(false)} />
          </div>
        )}
      </div>
    </>
  );
}
