import { Footprints } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RideWalk } from '#contracts/ride';
import { wholeMinutes } from '#transit/planner/answer/texts';
import { currentLeg, isOnBoard } from '#transit/ride/outlook';
import { lastStopOf } from '#transit/ride/times';
import { featuresOf } from '../../i18n/walk';
import { CardList } from '../../ui/layout';
import { LineBadge } from '../../ui/LineBadge';
import { TextRow } from '../../ui/rows';
import { Timeline, TimelineStop } from '../../ui/Timeline';
import { useWords } from '../../ui/useWords';
import styles from './ride.module.css';
import type { Guidance } from './useGuidance';

/** More would push the rider's stop off the screen. */
const PASSED_SHOWN = 2;

/** The stops of the rider's vehicle. */
export function LegStops({ guidance: { ride, outlook, speaker } }: { guidance: Guidance }): ReactNode {
  const { t } = speaker;
  const { clock } = useWords();
  const { stops, stretches, isCancelled } = currentLeg(ride);
  const here = isOnBoard(ride.progress.phase) ? outlook.stop : -1;
  const first = Math.max(0, here - PASSED_SHOWN);
  return (
    <Timeline color={stretches[0].color} label={t('ride.stops')}>
      {stops.slice(first).map(({ name, time, timeZone }, offset) => {
        const index = first + offset;
        const isOwn = index === stops.length - 1 || (index === 0 && here < 0);
        const goesOn = index > 0 ? stretches.find(({ from }) => from === index) : undefined;
        return (
          <TimelineStop
            key={index}
            name={name}
            detail={
              isOwn && here >= 0 && isCancelled
                ? t('ride.stopCancelled')
                : goesOn && t('ride.goesOnAs', { line: goesOn.lineNumber })
            }
            time={index === here && outlook.isAtStop ? t('board.now') : clock(time + outlook.lag, timeZone)}
            standing={index === here ? 'here' : index < here ? 'passed' : isOwn ? 'own' : undefined}
          />
        );
      })}
    </Timeline>
  );
}

export function WalkRow({ walk, isLater = false }: { walk: RideWalk; isLater?: boolean }): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  if (walk.seconds === 0) return null;
  const duration = words.duration(wholeMinutes(walk.seconds));
  const detail = walk.way
    ? featuresOf(t, walk.way.turns)
        .map(({ text }) => text)
        .join(' · ')
    : t('walk.estimate');
  return (
    <TextRow
      icon={Footprints}
      label={t(isLater ? 'ride.thenWalk' : 'planner.walkFor', { duration })}
      detail={detail || undefined}
    >
      <span className={styles.aside}>{(walk.way ? '' : '≈ ') + words.distance(walk.metres)}</span>
    </TextRow>
  );
}

/** What follows the rider's vehicle. */
export function LaterSteps({ guidance: { ride, speaker } }: { guidance: Guidance }): ReactNode {
  const { t } = speaker;
  const { clock } = useWords();
  const later = ride.legs.slice(ride.progress.leg + 1);
  if (later.length === 0 && ride.lastWalk.seconds === 0) return null;
  return (
    <CardList aria-label={t('ride.later')}>
      {later.map((leg, index) => (
        <Fragment key={index}>
          <WalkRow walk={leg.walk} isLater />
          <TextRow
            emblem={<LineBadge line={leg.stretches[0]} />}
            label={t('spoken.towards', { destination: leg.stretches[0].headsign })}
            detail={`${leg.stops[0].name} → ${lastStopOf(leg).name}`}
          >
            <span className={styles.aside}>
              {leg.isCancelled ? t('board.cancelled') : clock(leg.stops[0].time, leg.stops[0].timeZone)}
            </span>
          </TextRow>
        </Fragment>
      ))}
      <WalkRow walk={ride.lastWalk} isLater />
    </CardList>
  );
}
