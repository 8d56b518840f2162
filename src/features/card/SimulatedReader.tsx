import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { actAtReader, GESTURES, type Gesture } from '../../platform/bridge/simulated/nfc';
import { Button } from '../../ui/controls';
import styles from './card.module.css';

async function act(gesture: Gesture): Promise<void> {
  actAtReader((await import('../../platform/bridge/simulated')).simulatedHost, gesture);
}

/** Stands in for the rider's hand, where the host is simulated. */
export function SimulatedReader(): ReactNode {
  const { t } = useTranslation();
  return (
    <fieldset className={styles.simulator}>
      <legend>{t('cardSimulator.title')}</legend>
      {GESTURES.map((gesture) => (
        <Button
          key={gesture}
          emphasis={gesture === 'transportCard' ? 'primary' : 'secondary'}
          onClick={() => void act(gesture)}
        >
          {t(`cardSimulator.${gesture}`)}
        </Button>
      ))}
    </fieldset>
  );
}
