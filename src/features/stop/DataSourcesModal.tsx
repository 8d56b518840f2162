import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useEdition } from '../../platform/edition';
import { Credits } from '../../ui/Credits';
import { Modal } from '../../ui/Modal';

export function DataSourcesModal({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { isDemo, credits, site } = useEdition();
  return (
    <Modal title={t('stop.sources')} onClose={onClose}>
      <p>{t(isDemo ? 'stop.sourcesDemo' : 'stop.sourcesOpenData')}</p>
      <p>{t('stop.sourcesLive')}</p>
      <p>{t('stop.sourcesScheduled')}</p>
      {site.contactEmail !== undefined && <p>{t('stop.sourcesContact', { email: site.contactEmail })}</p>}
      <Credits credits={credits} />
    </Modal>
  );
}
