import { CloudAlert, CloudCheck, CloudOff, CloudSync, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { selectFavourites } from '#store/favourites/slice';
import { useAppSelector } from '#store/hooks';
import { IconButton } from '../../ui/controls';
import { Card, Section } from '../../ui/layout';
import styles from './account.module.css';
import { AccountFullNotice } from './AccountFullNotice';
import { useSync } from './hooks';
import { problemOf } from './problems';

const ICONS = { synced: CloudCheck, syncing: CloudSync, unreachable: CloudOff, refused: CloudAlert };

export function SyncStatus(): ReactNode {
  const { t } = useTranslation();
  const [sync, send] = useSync();
  const { stopFavs, lineFavs, placeFavs, tripFavs } = useAppSelector(selectFavourites);
  const { problem, unsent } = sync.context;
  // A failure stays on show through the retries, or a screen reader would hear of each one.
  const failure = problem === null ? undefined : problemOf(problem) === 'network' ? 'unreachable' : 'refused';
  const status = failure ?? (sync.matches({ running: { cloud: 'synced' } }) ? 'synced' : 'syncing');
  const Icon = ICONS[status];

  return (
    <Section title={t('sync.title')}>
      <AccountFullNotice />
      <Card className={styles.status} data-status={status}>
        <Icon size={24} />
        <div role="status">
          <p>{t(`sync.${status}`)}</p>
          <p className={styles.small}>
            {failure && unsent > 0
              ? t('sync.unsent', { changes: unsent })
              : t('sync.counts', {
                  stops: stopFavs.length,
                  lines: lineFavs.length,
                  places: placeFavs.length,
                  trips: tripFavs.length,
                })}
          </p>
        </div>
        <IconButton icon={RefreshCw} label={t('sync.now')} onClick={() => send({ type: 'WAKE' })} />
      </Card>
    </Section>
  );
}
