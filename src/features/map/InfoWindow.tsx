import { X } from 'lucide-react';
import { Fragment, useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/controls';
import { Card } from '../../ui/layout';
import { FavouriteStar, type Saveable } from '../favourites';
import styles from './InfoWindow.module.css';

interface InfoWindowProps {
  title: string;
  subtitle: string;
  emblem?: ReactNode;
  saveable: Saveable;
  onClose: () => void;
  children: ReactNode;
}

/** Tells of what is selected. It takes the focus as it opens, so that a screen reader reads it. */
export function InfoWindow({ title, subtitle, emblem, saveable, onClose, children }: InfoWindowProps): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Not from a rider who began to type while it was loading.
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement && field.value !== '')) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Card
      role="region"
      className={styles.window}
      aria-labelledby={titleId}
      onKeyDown={({ key, target }) => key === 'Escape' && !(target as Element).closest('dialog') && onClose()}
    >
      <div className={styles.head}>
        {emblem}
        <div className={styles.titles}>
          <h2 ref={heading} id={titleId} tabIndex={-1}>
            {/* Bilingual names are joined by a slash, where a browser would not break the line. */}
            {title.split('/').map((part, index) => (
              <Fragment key={index}>
                {index > 0 && (
                  <>
                    /<wbr />
                  </>
                )}
                {part}
              </Fragment>
            ))}
          </h2>
          <p>{subtitle}</p>
        </div>
        <div className={styles.buttons}>
          <FavouriteStar target={saveable} />
          <IconButton icon={X} label={t('common.close')} onClick={onClose} />
        </div>
      </div>
      {children}
    </Card>
  );
}

export function InfoActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
