import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { isLive } from '#transit/live/freshness';
import { currentLeg, currentWalk, isOnBoard, isOnFoot } from '#transit/ride/outlook';
import { stretchAt } from '#transit/ride/revise';
import { lastStopOf } from '#transit/ride/times';
import { HOUR, MINUTE } from '#transit/time/units';
import { instructionOf } from '../../flows/ride/words';
import { turnText } from '../../i18n/walk';
import { LineBadge } from '../../ui/LineBadge';
import { TurnIcon } from '../../ui/Turns';
import { useWords } from '../../ui/useWords';
import styles from './ride.module.css';
import type { Guidance } from './useGuidance';

/** The one thing to do now. */
export function Instruction({ guidance }: { guidance: Guidance }): ReactNode {
  const { ride, outlook, speaker } = guidance;
  const { action, place } = instructionOf(ride, outlook, speaker);
  const { phase, leg } = ride.progress;
  return (
    <section className={styles.instruction} data-phase={phase}>
      <h2 aria-live="polite" aria-atomic>
        <span>{action}</span> {place}
      </h2>
      {isOnFoot(phase) && <NextTurn guidance={guidance} />}
      {leg < ride.legs.length && phase !== 'missed' && <Vehicle guidance={guidance} />}
    </section>
  );
}

/** After the last turn, the street to keep to. */
function NextTurn({ guidance: { ride, outlook, speaker } }: { guidance: Guidance }): ReactNode {
  const { t } = speaker;
  const words = useWords();
  const turns = currentWalk(ride).way?.turns;
  if (!turns || !outlook.onWay) return null;
  const { next, metresToNext } = outlook.onWay;
  const ahead = turns.at(next);
  const { name, ...last } = turns[turns.length - 1];
  const turn = ahead ?? { ...last, name, by: undefined, maneuver: name === undefined ? 'STRAIGHT' : 'DEPART' };
  const distance = words.distance(Math.max(10, metresToNext));
  return (
    <p className={styles.turn}>
      <TurnIcon turn={turn} size={30} />
      <span>
        <span className={styles.aside}>{t(ahead ? 'walk.turnIn' : 'walk.left', { distance })}</span>{' '}
        <strong aria-live="polite">
          {next === 0 && turn.name !== undefined ? t('walk.join', { name: turn.name }) : turnText(t, turn)}
        </strong>
      </span>
    </p>
  );
}

/** The rider's line, and how long until it leaves or, once they are on it, arrives. */
function Vehicle({ guidance: { ride, outlook, speaker } }: { guidance: Guidance }): ReactNode {
  const { t, clock } = speaker;
  const leg = currentLeg(ride);
  const isRiding = isOnBoard(ride.progress.phase);
  const stretch = stretchAt(leg, outlook.stop);
  const time = (isRiding ? lastStopOf(leg) : leg.stops[0]).time + outlook.lag;
  const wait = time - outlook.now;
  const minutes = Math.round(wait / MINUTE);
  const isReported = leg.report !== undefined && isLive(leg.report.measuredAt, leg.report.liveSeconds, outlook.now);
  const isOverdue = !isRiding && outlook.lag > MINUTE;
  return (
    <p className={styles.vehicle}>
      <LineBadge line={stretch} />
      <span>
        {t('spoken.towards', { destination: stretch.headsign })}
        {!isRiding && leg.platform !== undefined && ` · ${t('board.platform', { platform: leg.platform })}`}
      </span>
      <strong>
        {isReported && <Radio size={15} role="img" aria-label={t('board.live')} />}
        {isOverdue
          ? t('ride.overdue')
          : wait >= HOUR
            ? clock(time)
            : minutes < 1
              ? t('board.now')
              : t('planner.minutes', { minutes })}
      </strong>
    </p>
  );
}
