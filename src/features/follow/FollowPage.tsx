import { BellRing, CircleAlert, Clock, MapPin, Radio, SearchX, Share2, WifiOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams, useSearchParams } from 'react-router-dom';
import type { Arrival } from '#contracts/arrivals';
import { stopPath } from '#contracts/pages';
import type { Run } from '#contracts/run';
import type { RunRequest } from '#store/run-api';
import { ageArrivals } from '#transit/boards/ageing';
import { rideOfRun } from '#transit/ride/plan';
import { fromIso, type Instant } from '#transit/time/units';
import { formatClock } from '../../i18n/format';
import { useIsOnline } from '../../platform/connection';
import { useEdition } from '../../platform/edition';
import { useNow } from '../../platform/time';
import { ActionBar } from '../../ui/ActionBar';
import { ButtonLink, IconButton } from '../../ui/controls';
import { LoadFailure, Message, Notice, Skeleton } from '../../ui/feedback';
import { MapBeside } from '../../ui/MapBeside';
import { Modal, ModalList } from '../../ui/Modal';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { ButtonRow, LinkRow } from '../../ui/rows';
import { shareLink } from '../../ui/share';
import { Timeline, TimelineStop } from '../../ui/Timeline';
import { Countdown, detailsOf, OtherZoneNotice, useWording } from '../board';
import { MapPanel } from '../map';
import { isWithinReach, useStartRide } from '../ride';
import { useRun } from './useRun';

export function FollowPage(): ReactNode {
  const { stopCode = '' } = useParams();
  const [parameters] = useSearchParams();
  const [line, time, run] = ['l', 'time', 'run'].map((name) => parameters.get(name) ?? '');
  const request: RunRequest = { stopCode, line, dir: parameters.get('dir') === '1' ? '1' : '0', time, run: run || undefined };
  return <Follow key={parameters.toString()} request={request} />;
}

function Follow({ request }: { request: RunRequest }): ReactNode {
  const { t } = useTranslation();
  const [now, isOnline, location] = [useNow(), useIsOnline(), useLocation()];
  const { run, boarding, problem, retry } = useRun(request, now);
  const title = run ? t('spoken.row', { line: run.lineNumber, destination: run.destination }) : t('follow.vehicle');
  usePageTitle(title);

  const board = <ButtonLink to={stopPath(request.stopCode)}>{t('follow.toBoard')}</ButtonLink>;
  function content(): ReactNode {
    if (run && fromIso(run.calls[run.calls.length - 1].time) < now - 60) {
      return <Message icon={MapPin} text={t('follow.ended')}>{board}</Message>;
    }
    if (run) return <Calls {...{ run, boarding, now }} trouble={isOnline ? problem : 'offline'} />;
    if (problem === 'gone') return <Message icon={SearchX} text={t('follow.gone')}>{board}</Message>;
    return problem ? <LoadFailure text={t('common.error')} isOnline={isOnline} onRetry={retry} /> : <Skeleton rows={8} rowHeight={2.75} />;
  }
  const share = (): void => void shareLink(title, location.pathname + location.search);
  return (
    <MapBeside map={<MapPanel lineCode={request.line} stopCode={request.stopCode} />}>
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

const TROUBLES = { gone: 'follow.lost', failed: 'planner.notUpdated', offline: 'planner.offline' } as const;

interface CallsProps {
  run: Run;
  boarding: number;
  now: Instant;
  trouble?: 'gone' | 'failed' | 'offline';
}

function Calls({ run, boarding, now, trouble }: CallsProps): ReactNode {
  const { timeZone, isDemo } = useEdition();
  const wording = useWording({ now, timeZone });
  const { t } = wording;
  const { start, question } = useStartRide();
  const [chosen, setChosen] = useState<number>();

  // Undefined for a stop that is behind the vehicle.
  const aged = run.calls.map((call): Arrival | undefined => ageArrivals([{ ...run, ...call }], now).at(0));
  const next = aged.findIndex(Boolean);
  const first = Math.max(0, (next < 0 ? aged.length : next) - 1);
  const own = aged.at(Math.max(boarding, next));
  const isInferred = run.calls.some((call) => call.approximate && call.report);
  const from = Math.max(boarding, first);
  const canGetOffAt = (index: number): boolean =>
    index > from && run.calls[index].alights && aged[index]?.status !== 'cancelled' && isWithinReach(fromIso(run.calls[from].time), now);

  const [basis = '', ...more] = own ? detailsOf(own, wording) : [];
  const isLive = own?.status === 'live';
  return (
    <>
      {trouble && <Notice icon={trouble === 'offline' ? WifiOff : CircleAlert} tone="warning" text={t(TROUBLES[trouble])} />}
      {own && <Notice icon={isLive ? Radio : Clock} tone="info" text={[isLive && isDemo ? t('board.simulated') : basis, ...more].join(' · ')} />}
      {run.calls.some((_, index) => canGetOffAt(index)) && <Notice icon={BellRing} tone="info" text={t('follow.hint')} />}
      <Timeline color={run.color} label={t('follow.stops')}>
        {run.calls.slice(first).map((call, offset) => {
          const [index, arrival] = [first + offset, aged[first + offset]];
          const clock = formatClock(fromIso((arrival ?? call).time), timeZone);
          const isSoon = arrival !== undefined && fromIso(arrival.time) - now < 59 * 60;
          return (
            <TimelineStop
              key={index}
              name={call.name}
              detail={index === boarding ? t('follow.yourStop') : undefined}
              time={<>{arrival && (isSoon || arrival.status === 'cancelled') && <Countdown {...{ arrival, wording }} size="small" />} {clock}</>}
              standing={!arrival ? 'passed' : index === boarding ? 'own' : undefined}
              onClick={() => setChosen(index)}
            />
          );
        })}
      </Timeline>
      {isInferred && <Notice icon={Clock} tone="info" text={t('follow.inferred')} />}
      <OtherZoneNotice />
      {chosen !== undefined && chosen < run.calls.length && (
        <Modal title={run.calls[chosen].name} size="small" onClose={() => setChosen(undefined)}>
          <ModalList>
            {canGetOffAt(chosen) && <ButtonRow icon={BellRing} label={t('follow.getOffHere')} onClick={() => start(rideOfRun(run, from, chosen, now))} />}
            <LinkRow icon={MapPin} label={t('follow.toBoard')} to={stopPath(run.calls[chosen].stopCode)} />
          </ModalList>
        </Modal>
      )}
      {question}
    </>
  );
}
