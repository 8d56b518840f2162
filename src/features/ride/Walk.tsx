import type { ReactNode } from 'react';
import { currentWalk } from '#transit/ride/outlook';
import { CardList } from '../../ui/layout';
import { TurnList } from '../../ui/Turns';
import styles from './ride.module.css';
import { WalkRow } from './RideSteps';
import type { Guidance } from './useGuidance';

/** The walk that the rider is on. */
export function Walk({ guidance }: { guidance: Guidance }): ReactNode {
  const walk = currentWalk(guidance.ride);
  const turns = walk.way?.turns ?? [];
  if (walk.seconds === 0) return null;
  return (
    <CardList>
      <WalkRow walk={walk} />
      {turns.length > 0 && (
        <li className={styles.turns}>
          <TurnList turns={turns} next={guidance.outlook.onWay?.next} />
        </li>
      )}
    </CardList>
  );
}
