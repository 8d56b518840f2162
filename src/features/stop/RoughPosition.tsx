import { LocateOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDistance } from '../../i18n/format';
import { useEdition } from '../../platform/edition';
import type { DeviceLocation } from '../../platform/location';
import { Notice } from '../../ui/feedback';

/** About the gap between two bus stops: with a wider error, the nearest may well be another. */
const ROUGH_METRES = 250;

/** From such a position, a distance to a stop would be false precision. */
export const isRough = (location: DeviceLocation): boolean =>
  location.state === 'found' && location.accuracyMetres > ROUGH_METRES;

export function RoughPosition({ location }: { location: DeviceLocation }): ReactNode {
  const { t, i18n } = useTranslation();
  const edition = useEdition();
  if (location.state !== 'found' || !isRough(location)) return null;
  const distance = formatDistance(location.accuracyMetres, i18n.language, 'short', edition);
  return <Notice icon={LocateOff} tone="warning" text={t('nearby.rough', { distance })} />;
}
