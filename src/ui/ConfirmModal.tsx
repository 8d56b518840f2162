import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './controls';
import { Modal, ModalActions } from './Modal';

interface ConfirmModalProps {
  title: string;
  confirmLabel: string;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmModal({ title, confirmLabel, onConfirm, onClose, children }: ConfirmModalProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal title={title} size="small" onClose={onClose}>
      {children}
      <ModalActions>
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button emphasis="primary" onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </ModalActions>
    </Modal>
  );
}
