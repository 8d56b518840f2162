import { MapPinned } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { useAppSelector } from '#store/hooks';
import { usePosterPreviewsQuery } from '#store/map-api';
import { selectIsReadyOffline } from '#store/offline/slice';
import { useEdition } from '../../platform/edition';
import { ChipLink, Chips } from '../../ui/Chips';
import { ActionBar } from '../../ui/ActionBar';
import { usePageTitle } from '../../ui/navigation';
import { posterCards } from './cards';
import { PosterList } from './PosterList';

export function PostersPage(): ReactNode {
  const { t } = useTranslation();
  const edition = useEdition();
  const isSaved = useAppSelector(selectIsReadyOffline);
  const { data } = usePosterPreviewsQuery(undefined, { refetchOnReconnect: true });
  usePageTitle(t('posters.title'), t('posters.description', { name: edition.name }));
  return (
    <>
      <ActionBar title={t('posters.title')} />
      <Chips>
        <ChipLink icon={MapPinned} to={PAGES.map}>
          {t('map.title')}
        </ChipLink>
      </Chips>
      <PosterList cards={posterCards(edition, data?.previews, isSaved, t)} />
    </>
  );
}
