import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { linePath, mapPath, stopPath } from '#contracts/pages';
import { selectFavourites } from '#store/favourites/slice';
import { useAppSelector } from '#store/hooks';
import { useCatalog } from '../../platform/useCatalog';
import { ActionBar } from '../../ui/ActionBar';
import { Narrow } from '../../ui/layout';
import { LineBadge } from '../../ui/LineBadge';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { AccountFullNotice, SyncReminder } from '../account';
import { AddPlaceChip } from './AddPlaceChip';
import { Backup } from './Backup';
import { useRelocation, useShownCode } from './saved-stops';
import { SavedList } from './SavedList';
import { SavedTrips } from './SavedTrips';

export function SavedPage(): ReactNode {
  const { t } = useTranslation();
  const { stopFavs, lineFavs, placeFavs } = useAppSelector(selectFavourites);
  const { stops, lines } = useCatalog();
  const shownCodeOf = useShownCode();
  usePageTitle(t('favourites.title'));
  useRelocation();

  return (
    <Narrow>
      <ActionBar title={t('favourites.title')} before={<BackButton />} />
      <SyncReminder />
      <AccountFullNotice />
      <SavedTrips />
      <SavedList
        list="stopFavs"
        items={stopFavs.map((saved) => {
          const code = shownCodeOf(saved);
          return {
            id: saved.stopCode,
            alias: saved.name,
            to: stopPath(code ?? saved.stopCode),
            detail:
              code === undefined
                ? t('stop.gone')
                : [saved.stopName ?? [], stops?.byCode.get(code)?.postedCode ?? code].flat().join(' · '),
          };
        })}
      />
      <SavedList
        list="lineFavs"
        items={lineFavs.map((saved) => ({
          id: saved.lineCode,
          alias: saved.favName,
          to: linePath(saved.lineCode),
          emblem: <LineBadge line={lines.get(saved.lineCode) ?? saved} />,
          detail: lines.size > 0 && !lines.has(saved.lineCode) ? t('line.gone') : saved.name,
        }))}
      />
      <SavedList
        list="placeFavs"
        items={placeFavs.map(({ placeId, favName, mainText }) => ({
          id: placeId,
          alias: favName,
          to: mapPath({ p: placeId }),
          detail: mainText,
        }))}
        action={<AddPlaceChip />}
      />
      <Backup />
    </Narrow>
  );
}
