import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useEdition } from '../../platform/edition';
import { Button } from '../../ui/controls';
import { Credits } from '../../ui/Credits';
import { Modal } from '../../ui/Modal';
import styles from './stop.module.css';

export function DataSources(): ReactNode {
  const { t } = useTranslation();
  const { isDemo, credits } = useEdition();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <p className={styles.sources}>
        <Button emphasis="quiet" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
          {t('stop.sources')}
        </Button>
      </p>
      {isOpen && (
        <Modal title={t('stop.sources')} onClose={() => setIsOpen(false)}>
          <p>{t(isDemo ? 'stop.sourcesDemo' : 'stop.sourcesOpenData')}</p>
          <p>{t('stop.sourcesLive')}</p>
          <p>{t('stop.sourcesScheduled')}</p>
          <Credits credits={credits} />
        </Modal>
      )}
    </>
  );
}
