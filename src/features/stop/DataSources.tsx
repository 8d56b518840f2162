import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/controls';
import { dialogOnDemand } from '../../ui/on-demand';
import { useSheetState } from '../../ui/sheets';
import styles from './stop.module.css';

export const DataSourcesModal = dialogOnDemand(async () => (await import('./DataSourcesModal')).DataSourcesModal);

export function DataSources(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useSheetState('about');
  return (
    <>
      <p className={styles.sources}>
        <Button emphasis="quiet" aria-haspopup="dialog" onClick={() => setOpen('sources')}>
          {t('stop.sources')}
        </Button>
      </p>
      {open === 'sources' && <DataSourcesModal onClose={() => setOpen(undefined)} />}
    </>
  );
}
