import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { track } from '../platform/analytics';
import { ButtonLink } from './controls';
import { Modal, ModalActions } from './Modal';

export function AppOnlyModal({ storeUrl, onClose }: { storeUrl: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  function close(): void {
    track('exclusiveAppFeatureModal:close');
    onClose();
  }
  return (
    <Modal title={t('getApp.appOnly')} size="small" onClose={close}>
      <p>{t('getApp.appOnlyText')}</p>
      <ModalActions>
        <ButtonLink
          emphasis="primary"
          to={storeUrl}
          onClick={() => track('installAppLinkClick', { place: 'exclusiveAppFeatureModal' })}
        >
          {t('getApp.install')}
        </ButtonLink>
      </ModalActions>
    </Modal>
  );
}
