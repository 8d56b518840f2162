import { Pencil, Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'react-toastify';
import type { StopSummary } from '#contracts/catalog';
import type { FavouriteChange } from '#store/favourite-changes';
import { favouritesChanged, selectStopFavourite } from '#store/favourites';
import { useAppSelector, useAppStore } from '#store/hooks';
import { selectStorageProblem } from '#store/storage-health';
import { Button, IconButton } from '../../ui/controls';
import { Modal, ModalActions } from '../../ui/Modal';
import { AliasModal } from './AliasModal';
import styles from './favourites.module.css';

interface FavouriteControlsProps {
  stopCode: string;
  /** Without it the stop can be renamed or removed, but not saved. */
  stop?: StopSummary;
  offersRenaming?: boolean;
}

/** A stop's star, and the dialogs behind it. */
export function FavouriteControls({ stopCode, stop, offersRenaming = false }: FavouriteControlsProps): ReactNode {
  const { t } = useTranslation();
  const store = useAppStore();
  const saved = useAppSelector((state) => selectStopFavourite(state, stopCode));
  const [step, setStep] = useState<'save' | 'rename' | 'remove'>();
  const close = (): void => setStep(undefined);

  function commit(change: FavouriteChange, confirmation: string): void {
    close();
    store.dispatch(favouritesChanged(change));
    // If the change could not be kept, the shell says so instead.
    const problem = selectStorageProblem(store.getState());
    if (problem === null || problem === 'damaged') toast(confirmation);
  }

  function save({ name: stopName, lat, lng }: StopSummary, name: string): void {
    commit({ list: 'stopFavs', type: 'add', item: { stopCode, name, stopName, lat, lng } }, t('favourites.saved'));
  }

  return (
    <>
      {saved && offersRenaming && (
        <IconButton icon={Pencil} label={t('favourites.rename')} onClick={() => setStep('rename')} />
      )}
      {(saved ?? stop) && (
        <IconButton
          icon={Star}
          label={t(saved ? 'favourites.remove' : 'favourites.save')}
          iconClassName={saved && styles.saved}
          onClick={() => setStep(saved ? 'remove' : 'save')}
        />
      )}
      {step === 'save' && stop && (
        <AliasModal
          title={t('favourites.save')}
          suggestion={stop.name}
          onSubmit={(name) => save(stop, name)}
          onClose={close}
        />
      )}
      {step === 'rename' && saved && (
        <AliasModal
          title={t('favourites.rename')}
          suggestion={saved.name}
          onSubmit={(name) => commit({ list: 'stopFavs', type: 'rename', stopCode, name }, t('favourites.renamed'))}
          onClose={close}
        />
      )}
      {step === 'remove' && saved && (
        <Modal title={t('favourites.confirmRemoval', { name: saved.name })} onClose={close}>
          <ModalActions>
            <Button onClick={close}>{t('common.cancel')}</Button>
            <Button
              emphasis="primary"
              onClick={() => commit({ list: 'stopFavs', type: 'remove', stopCode }, t('favourites.removed'))}
            >
              {t('favourites.confirm')}
            </Button>
          </ModalActions>
        </Modal>
      )}
    </>
  );
}
