import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/controls';
import { dialogOnDemand } from '../../ui/on-demand';
import styles from './stop.module.css';

export const DataSourcesModal = dialogOnDemand(async () => (await import('./DataSourcesModal')).DataSourcesModal);

export function DataSources(): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <p className={styles.sources}>
        <Button emphasis="quiet" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
          {t('stop.sources')}
        </Button>
      </p>
      {isOpen && <DataSourcesModal onClose={() => setIsOpen(false)} />}
    </>
  );
}
