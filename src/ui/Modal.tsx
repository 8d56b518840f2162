import { X } from 'lucide-react';
import { useEffectEvent, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './controls';
import { ignoreSecondTap } from './double-tap';
import styles from './Modal.module.css';
import { closeOnBack } from './sheets';

interface ModalProps {
  title: string;
  /** Shown before the title. */
  emblem?: ReactNode;
  size?: 'small' | 'normal' | 'large';
  onClose: () => void;
  children: ReactNode;
}

const CLOSING_MS = 150;
const TEXT_FIELD = 'input:is(:not([type]), [type=text], [type=search], [type=password]):not([readonly])';

/** A lifeless copy does the fading, so that the page is usable the moment a dialog closes, whatever closed it. */
function fadeOut(dialog: HTMLDialogElement): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const veil = Object.assign(document.createElement('div'), {
    className: styles.veil,
    inert: true,
    ariaHidden: 'true',
  });
  const copy = veil.appendChild(dialog.cloneNode(true) as HTMLDialogElement);
  copy.open = true;
  // A copied radio button would take the choice away from its group.
  for (const input of copy.querySelectorAll('input')) input.name = '';
  queueMicrotask(() => {
    if (dialog.isConnected) return;
    document.body.append(veil);
    veil.animate({ opacity: [1, 0] }, CLOSING_MS).onfinish = () => veil.remove();
  });
}

/** Open for as long as it is rendered. Back closes it. The browser traps focus, and gives it back on closing. */
export function Modal({ title, emblem, size = 'normal', onClose, children }: ModalProps): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // Selecting text in a field can end with the pointer outside, and that is no tap on the backdrop.
  const pressedBackdrop = useRef(false);

  const close = useEffectEvent(onClose);
  useLayoutEffect(() => closeOnBack(() => close()), []);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    ignoreSecondTap();
    const field = dialog?.querySelector<HTMLInputElement>(TEXT_FIELD);
    field?.focus();
    field?.select();
    return () => {
      if (dialog) fadeOut(dialog);
      dialog?.close();
      ignoreSecondTap();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      data-size={size}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) => target !== currentTarget || currentTarget.open || onClose()}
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

/** Rows that reach a modal's edges. */
export function ModalList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}
