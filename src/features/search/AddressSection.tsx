import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../../ui/layout';
import { StreetsCredit } from '../../ui/StreetsCredit';
import { PlaceRows, type OnPick } from './rows';
import styles from './rows.module.css';
import type { Addresses } from './useAddresses';

interface AddressSectionProps {
  addresses: Addresses;
  onPick?: OnPick;
  /** How many results are above. With none at all, `Outcome` says what the trouble is. */
  count?: number;
}

/** What follows the ranked results: addresses that came later, the map's credit, and why there may be no addresses. */
export function AddressSection({ addresses, onPick, count }: AddressSectionProps): ReactNode {
  const { t } = useTranslation();
  const { onMap, below, isLoading, isGeocoded, trouble } = addresses;
  const isEmpty = onMap.length + below.length === 0;
  const note = isEmpty && isLoading ? 'addressesLoading' : isEmpty && count === 0 ? undefined : trouble;
  return (
    <>
      {below.length > 0 && (
        <Section title={t('search.addresses')}>
          <PlaceRows places={below} onPick={onPick} />
        </Section>
      )}
      {!isEmpty && <StreetsCredit isGeocoded={isGeocoded} />}
      {note && <p className={styles.note}>{t(`search.${note}`)}</p>}
    </>
  );
}
