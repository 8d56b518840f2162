import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './controls';
import styles from './Modal.module.css';

interface ModalProps {
  title: string;
  /** Shown before the title. */
  emblem?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps focus, and gives it back on closing. */
export function Modal({ title, emblem, onClose, children }: ModalProps): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // Selecting text in a field can end with the pointer outside, and that is no tap on the backdrop.
  const pressedBackdrop = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const field = dialog?.querySelector('input');
    field?.focus();
    field?.select();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onPointerDown={({ target, currentTarget }) => (pressedBackdrop.current = target === currentTarget)}
      onClick={({ target, currentTarget }) => pressedBackdrop.current && target === currentTarget && onClose()}
    >
      <div className={styles.content}>
        <div className={styles.head}>
          {emblem}
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t('common.close')} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function ModalActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
