import { useTranslation } from 'react-i18next';
import type { FavouriteChange } from '#store/favourites/changes';
import { selectIsAccountFull } from '#store/favourites/limits';
import { changeFavourites } from '#store/favourites/slice';
import { useAppStore } from '#store/hooks';
import { selectStorageProblem } from '#store/persistence/storage-health';
import { notify } from '../../ui/notify';

/** Makes changes to the favourites, and confirms them if they could be kept. */
export function useCommit(): (changes: FavouriteChange[], confirmation: string) => void {
  const { t } = useTranslation();
  const store = useAppStore();
  return (changes, confirmation) => {
    for (const change of changes) store.dispatch(changeFavourites(change));
    // If they could not, the shell says so instead.
    const problem = selectStorageProblem(store.getState());
    if (problem !== null && problem !== 'damaged') return;
    if (changes.some(({ type }) => type !== 'remove') && selectIsAccountFull(store.getState()))
      notify(t('favourites.deviceOnly'), 'warning');
    else notify(confirmation, 'success');
  };
}
