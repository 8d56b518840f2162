import { Search, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PAGES } from '#contracts/pages';
import { selectFavourites } from '#store/favourites';
import { useAppSelector } from '#store/hooks';
import { useEdition } from '../../platform/edition';
import { searchFieldClass } from '../../ui/controls';
import { Notice } from '../../ui/feedback';
import { Columns, PageHeader, Section } from '../../ui/layout';
import { usePageTitle } from '../../ui/navigation';
import { OtherZoneNotice } from '../board';
import { PopularStops, RecentStops } from '../search';
import styles from './home.module.css';
import { StopCard } from './StopCard';

const RECENT_STOPS = 3;
/** Until a rider has saved a stop, this many popular ones show what the page is for. */
const SAMPLE_CARDS = 2;

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const { name, popularStops } = useEdition();
  const favourites = useAppSelector(selectFavourites).stopFavs;
  const samples = favourites.length === 0 ? popularStops.slice(0, SAMPLE_CARDS) : [];
  usePageTitle(t('home.title', { name }));

  const cards = (
    <>
      <Section title={t('home.yourStops')}>
        {favourites.length === 0 && <Notice icon={Star} tone="info" text={t('home.noFavourites')} />}
        <div className={styles.cards}>
          {favourites.map(({ stopCode, name: alias, stopName = alias }) => (
            <StopCard key={stopCode} {...{ stopCode, stopName, alias }} />
          ))}
        </div>
      </Section>
      {samples.length > 0 && (
        <Section title={t('home.rightNow')}>
          <div className={styles.cards}>
            {samples.map((stop) => (
              <StopCard key={stop.stopCode} stopCode={stop.stopCode} stopName={stop.name} />
            ))}
          </div>
        </Section>
      )}
      <OtherZoneNotice />
    </>
  );

  return (
    <>
      <PageHeader title={name} />
      <Link className={searchFieldClass} to={PAGES.search}>
        <Search size={20} />
        {t('search.placeholder')}
      </Link>
      <Columns
        main={cards}
        side={
          <>
            <RecentStops except={favourites} most={RECENT_STOPS} />
            <PopularStops except={[...favourites, ...samples]} />
          </>
        }
      />
    </>
  );
}
