import { MapPinned } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { usePosterPreviewsQuery } from '#store/map-api';
import { useEdition } from '../../platform/edition';
import { ChipLink, Chips } from '../../ui/Chips';
import { PageHeader } from '../../ui/layout';
import { usePageTitle } from '../../ui/navigation';
import { posterCards } from './cards';
import { PosterList } from './PosterList';

/** `isSaved` tells whether the device holds all that the posters are drawn from. */
export function PostersPage({ isSaved = false }: { isSaved?: boolean }): ReactNode {
  const { t } = useTranslation();
  const edition = useEdition();
  const { data } = usePosterPreviewsQuery(undefined, { refetchOnReconnect: true });
  usePageTitle(t('posters.title'), t('posters.description', { name: edition.name }));
  return (
    <>
      <PageHeader title={t('posters.title')} />
      <Chips>
        <ChipLink icon={MapPinned} to={PAGES.map}>
          {t('map.title')}
        </ChipLink>
      </Chips>
      <PosterList cards={posterCards(edition, data?.previews ?? [], isSaved, t)} />
    </>
  );
}
