import { ArrowRightLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { directionsPath } from '#contracts/pages';
import type { TripEnd } from '#contracts/stored';
import { changeFavourites, selectFavourites } from '#store/favourites/slice';
import { placeIdOf } from '#store/favourites/trips';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { optionsQueryOf } from '#store/slices/planner';
import { useCatalog } from '../../platform/useCatalog';
import { IconButton } from '../../ui/controls';
import { HomeAndWorkChip } from './HomeAndWorkChip';
import { SavedList } from './SavedList';
import { endName } from './trip-names';

export function SavedTrips(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const { tripFavs } = useAppSelector(selectFavourites);
  const { stops } = useCatalog();
  const idOf = (end: TripEnd): string => (end === 'here' ? end : placeIdOf(end, stops?.byCode));

  const items = tripFavs.map(({ tripId: id, favName, from, to, partOfDay, options }) => {
    const way = `${endName(t, from)} → ${endName(t, to)}`;
    const item = {
      id,
      alias: favName,
      to: directionsPath({ from: idOf(from), to: idOf(to), ...optionsQueryOf(options) }),
      detail: way,
    };
    if (from === 'here' || to === 'here') return item;
    const button = (
      <IconButton
        icon={ArrowRightLeft}
        label={t('commute.turn', { name: favName })}
        onClick={() => dispatch(changeFavourites({ list: 'tripFavs', type: 'reverse', id, fromId: to.placeId }))}
      />
    );
    return { ...item, detail: t(`commute.${partOfDay}`, { way }), button };
  });
  return <SavedList list="tripFavs" items={items} action={<HomeAndWorkChip />} />;
}
