import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { track } from '../platform/analytics';
import { CopyButton } from './CopyButton';
import { Field } from './Field';
import { Modal, ModalActions } from './Modal';

export function ContactModal({ email, onClose }: { email: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [hasFailed, setHasFailed] = useState(false);

  function noteCopy(hasWorked: boolean): void {
    track('contactModal:copyToClipboard');
    setHasFailed(!hasWorked);
  }

  return (
    <Modal title={t('settings.contact')} onClose={onClose}>
      <p>{t('settings.contactText')}</p>
      <Field
        label={t('settings.contactAddress')}
        value={email}
        readOnly
        problem={hasFailed ? t('common.copyFailed') : undefined}
      />
      <ModalActions>
        <CopyButton text={email} emphasis="primary" onTried={noteCopy} />
      </ModalActions>
    </Modal>
  );
}
