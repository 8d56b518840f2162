import { ArrowDown, ArrowUp, Pencil, Star, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { NamedList } from '#store/favourites/changes';
import { changeFavourites } from '#store/favourites/slice';
import { useAppDispatch } from '#store/hooks';
import { IconButton } from '../../ui/controls';
import { Notice } from '../../ui/feedback';
import { CardList, Section } from '../../ui/layout';
import { FavouriteDialog } from './dialog';
import type { FavouriteStep } from './FavouriteDialog';
import styles from './saved.module.css';

interface SavedItem {
  id: string;
  alias: string;
  to: string;
  detail?: string;
  emblem?: ReactNode;
  /** One more, beside those that every favourite has. */
  button?: ReactNode;
}

/** One list of favourites, to be put in order, renamed or thinned. */
export function SavedList({
  list,
  items,
  action,
}: {
  list: NamedList;
  items: SavedItem[];
  action?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const [open, setOpen] = useState<{ id: string; step: FavouriteStep }>();
  const [moved, setMoved] = useState('');

  function move(from: number, to: number): void {
    if (to < 0 || to >= items.length) return;
    const { id, alias } = items[from];
    const focused = document.activeElement;
    flushSync(() => {
      dispatch(changeFavourites({ list, type: 'move', id, beforeId: items.toSpliced(from, 1).at(to)?.id }));
      setMoved(t('favourites.moved', { name: alias, position: to + 1, total: items.length }));
    });
    // Moving an element drops its focus.
    if (focused instanceof HTMLElement) focused.focus();
  }

  return (
    <Section title={t(`${list}.title`)} action={action}>
      {items.length === 0 ? (
        <Notice icon={Star} tone="info" text={t(`${list}.none`)} />
      ) : (
        <CardList>
          {items.map(({ id, alias: name, to, detail, emblem, button }, index) => (
            <li key={id} className={styles.item}>
              <Link className={styles.link} to={to}>
                {emblem}
                <span>
                  {name}
                  {detail !== name && <small>{detail}</small>}
                </span>
              </Link>
              <div className={styles.buttons}>
                {items.length > 1 && (
                  <>
                    <IconButton
                      icon={ArrowUp}
                      label={t('favourites.moveUp', { name })}
                      aria-disabled={index === 0}
                      onClick={() => move(index, index - 1)}
                    />
                    <IconButton
                      icon={ArrowDown}
                      label={t('favourites.moveDown', { name })}
                      aria-disabled={index === items.length - 1}
                      onClick={() => move(index, index + 1)}
                    />
                  </>
                )}
                {button}
                <IconButton
                  icon={Pencil}
                  label={`${t('favourites.rename')}: ${name}`}
                  onClick={() => setOpen({ id, step: 'rename' })}
                />
                <IconButton
                  icon={Trash2}
                  label={`${t('favourites.confirm')}: ${name}`}
                  onClick={() => setOpen({ id, step: 'remove' })}
                />
              </div>
            </li>
          ))}
        </CardList>
      )}
      <p className="visually-hidden" aria-live="polite">
        {moved}
      </p>
      {open && <FavouriteDialog target={{ list, id: open.id }} step={open.step} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
