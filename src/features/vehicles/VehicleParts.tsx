import { History, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineBadge, Mode } from '#contracts/common';
import type { AgedVehicle } from '#transit/live/vehicles';
import { MODE_ICONS } from '../../ui/mode-icons';
import { useModeName } from '../../ui/useModeName';
import { agoText } from '../arrivals';
import type { LiveVehicles } from './useVehicles';
import styles from './vehicles.module.css';

/** Filled with the line's colour while it is live, and hollow with a broken edge once it is only last known. */
export function VehicleIcon({ line, isLive }: { line: LineBadge; isLive: boolean }): ReactNode {
  const Icon = MODE_ICONS[line.mode];
  return (
    <span
      className={isLive ? styles.live : styles.lastKnown}
      style={isLive ? { background: line.color, color: line.textColor } : undefined}
    >
      <Icon size={16} />
    </span>
  );
}

export function VehicleAge({ vehicle: { isLive, ageSeconds } }: { vehicle: AgedVehicle }): ReactNode {
  const { t } = useTranslation();
  const ago = agoText(ageSeconds, t);
  return (
    <span className={styles.age} data-live={isLive}>
      {isLive ? <Radio size={13} /> : <History size={13} />}
      {isLive ? ago : t('board.lastKnown', { ago })}
    </span>
  );
}

/** How many are drawn, or why none is. */
export function VehicleCount({ count, source }: { count: number } & Pick<LiveVehicles, 'source'>): ReactNode {
  const { t } = useTranslation();
  if (source === 'none') return null;
  if (count > 0) return t('vehicles.count', { count });
  return t(source === 'ok' ? 'vehicles.none' : 'vehicles.unavailable');
}

/** A vehicle as one sentence for a screen reader. `stops` names the one that it is at, or the two around it. */
export function useVehicleWords(mode: Mode): (vehicle: AgedVehicle, stops: readonly string[]) => string {
  const { t } = useTranslation();
  const modeName = useModeName();
  return ({ destination, isLive, ageSeconds }, stops) => {
    const kind = modeName(mode);
    const ago = agoText(ageSeconds, t);
    const [from, to] = stops;
    return [
      destination === undefined ? kind : t('vehicles.towards', { mode: kind, destination }),
      ...(stops.length === 1 ? [t('vehicles.at', { stop: from })] : []),
      ...(stops.length === 2 ? [t('vehicles.between', { from, to })] : []),
      isLive ? `${t('board.live')}, ${ago}` : t('board.lastKnown', { ago }),
    ].join('. ');
  };
}
