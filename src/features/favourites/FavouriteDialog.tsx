import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { aliasOf, withAlias, type FavouriteChange } from '#store/favourites/changes';
import { ConfirmModal } from '../../ui/ConfirmModal';
import { AliasModal } from './AliasModal';
import type { Saveable } from './saveable';
import { useAlias } from './useAlias';
import { useCommit } from './useCommit';

export type FavouriteStep = 'save' | 'rename' | 'remove';

interface FavouriteDialogProps {
  target: Saveable;
  step: FavouriteStep;
  onClose: () => void;
}

export function FavouriteDialog({ target, step, onClose }: FavouriteDialogProps): ReactNode {
  const { t } = useTranslation();
  const commitAll = useCommit();
  const alias = useAlias(target);
  const { list, id, item } = target;

  function commit(change: FavouriteChange, confirmation: string): void {
    onClose();
    commitAll([change], confirmation);
  }

  if (alias === undefined) {
    if (step !== 'save' || !item) return null;
    const suggestion = aliasOf(list, item);
    const save = (name: string): void => {
      const named = withAlias(list, item, name);
      // Another device may have saved it meanwhile, and a mere suggestion must not replace the name given there.
      const change = name === suggestion ? { type: 'merge', items: [named] } : { type: 'add', item: named };
      commit({ list, ...change } as FavouriteChange, t(`${list}.saved`));
    };
    return <AliasModal title={t(`${list}.save`)} suggestion={suggestion} onSubmit={save} onClose={onClose} />;
  }
  if (step !== 'remove') {
    const title = step === 'save' ? t('favourites.alreadySaved', { name: alias }) : t('favourites.rename');
    const rename = (name: string): void =>
      name === alias ? onClose() : commit({ list, type: 'rename', id, name }, t('favourites.renamed'));
    return <AliasModal title={title} suggestion={alias} onSubmit={rename} onClose={onClose} />;
  }
  return (
    <ConfirmModal
      title={t(`${list}.confirmRemoval`, { name: alias })}
      confirmLabel={t('favourites.confirm')}
      onConfirm={() => commit({ list, type: 'remove', id }, t(`${list}.removed`))}
      onClose={onClose}
    />
  );
}
