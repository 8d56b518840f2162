import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { track } from '../platform/analytics';
import { Button } from './controls';
import { Field } from './Field';
import { Modal, ModalActions } from './Modal';
import { copyText } from './share';

const COPIED_MS = 2000;

export function ContactModal({ email, onClose }: { email: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [attempt, setAttempt] = useState<{ hasWorked: boolean }>();
  useEffect(() => {
    if (!attempt?.hasWorked) return;
    const timer = setTimeout(() => setAttempt(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [attempt]);

  async function copy(): Promise<void> {
    track('contactModal:copyToClipboard');
    setAttempt({ hasWorked: await copyText(email) });
  }

  return (
    <Modal title={t('settings.contact')} onClose={onClose}>
      <p>{t('settings.contactText')}</p>
      <Field
        label={t('settings.contactAddress')}
        value={email}
        readOnly
        problem={attempt?.hasWorked === false ? t('common.copyFailed') : undefined}
      />
      <ModalActions>
        <Button emphasis="primary" aria-live="polite" onClick={() => void copy()}>
          {attempt?.hasWorked ? <Check size={18} /> : <Copy size={18} />}
          {t(attempt?.hasWorked ? 'common.copied' : 'common.copyClipboard')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
