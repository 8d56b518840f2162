import { MapPin, SearchX, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams, useSearchParams } from 'react-router-dom';
import type { RequestOf } from '#contracts/api';
import { stopPath } from '#contracts/pages';
import { fromIso, MINUTE } from '#transit/time/units';
import { useIsOnline } from '../../platform/connection';
import { useNow } from '../../platform/time';
import { ActionBar } from '../../ui/ActionBar';
import { ButtonLink, IconButton } from '../../ui/controls';
import { LoadFailure, Message, Skeleton } from '../../ui/feedback';
import { MapBeside } from '../../ui/MapBeside';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { shareLink } from '../../ui/share';
import { MapPanel } from '../map';
import { chanceOfCall, RemindChip } from '../reminders';
import { Calls } from './Calls';
import { PhoneMap } from './PhoneMap';
import styles from './ride.module.css';
import { RunMap } from './RunMap';
import { useRun } from './useRun';

export function FollowPage(): ReactNode {
  const { stopCode = '' } = useParams();
  const [parameters] = useSearchParams();
  const [line, time, run] = ['l', 'time', 'run'].map((name) => parameters.get(name) ?? '');
  const request: RequestOf<'run'> = {
    stopCode,
    line,
    dir: parameters.get('dir') === '1' ? '1' : '0',
    time,
    run: run || undefined,
  };
  return <Follow key={parameters.toString()} request={request} />;
}

function Follow({ request }: { request: RequestOf<'run'> }): ReactNode {
  const { t } = useTranslation();
  const now = useNow();
  const isOnline = useIsOnline();
  const location = useLocation();
  const { run, boarding, problem, retry } = useRun(request, now);
  const title = run ? t('spoken.row', { line: run.lineNumber, destination: run.destination }) : t('follow.vehicle');
  usePageTitle(title);

  const board = <ButtonLink to={stopPath(request.stopCode)}>{t('follow.toBoard')}</ButtonLink>;
  const map = run && <RunMap run={run} boarding={boarding} now={now} />;
  function content(): ReactNode {
    if (run && fromIso(run.calls[run.calls.length - 1].time) < now - MINUTE) {
      return (
        <Message icon={MapPin} text={t('follow.ended')}>
          {board}
        </Message>
      );
    }
    if (run)
      return (
        <>
          <div className={styles.above}>
            <PhoneMap>{map}</PhoneMap>
            <RemindChip chances={run.calls[boarding].status === 'cancelled' ? [] : [chanceOfCall(run, boarding)]} />
          </div>
          <Calls run={run} boarding={boarding} now={now} trouble={isOnline ? problem : 'offline'} />
        </>
      );
    if (problem === 'gone')
      return (
        <Message icon={SearchX} text={t('follow.gone')}>
          {board}
        </Message>
      );
    return problem ? <LoadFailure text={t('common.error')} onRetry={retry} /> : <Skeleton rows={8} rowHeight={2.75} />;
  }
  const share = (): void => void shareLink(title, location.pathname + location.search);
  return (
    <MapBeside map={map ?? (problem && <MapPanel lineCode={request.line} stopCode={request.stopCode} />)}>
      <ActionBar
        title={run ? t('line.towards', { destination: run.destination }) : title}
        subtitle={run && t('follow.line', { line: run.lineNumber })}
        before={<BackButton parent={stopPath(request.stopCode)} />}
        actions={<IconButton icon={Share2} label={t('common.share')} onClick={share} />}
      />
      {content()}
    </MapBeside>
  );
}
