import { Bus, TrainFront, TrainFrontTunnel, TramFront } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PREFERENCES, TRAVEL_MODES, type TravelMode, type TravelOptions } from '#store/slices/planner';
import { STEP_FREE_GAIT, USUAL_GAIT } from '#transit/planner/walking/model';
import { Button } from '../../ui/controls';
import { SelectField } from '../../ui/Field';
import { Modal, ModalActions, ModalList } from '../../ui/Modal';
import { SwitchRow } from '../../ui/rows';
import { useModeName } from '../../ui/useModeName';
import { useWords } from '../../ui/useWords';
import styles from './QuestionForm.module.css';

const ICONS = { bus: Bus, subway: TrainFrontTunnel, train: TrainFront, light_rail: TramFront };
const PACES = [
  ['verySlow', 2],
  ['slow', STEP_FREE_GAIT.kmPerHour],
  ['usual', USUAL_GAIT.kmPerHour],
  ['brisk', 5.5],
] as const;
const LONGEST_WALKS = [200, STEP_FREE_GAIT.longestMetres, USUAL_GAIT.longestMetres, 1200, 2000];

interface OptionsModalProps {
  options: TravelOptions;
  onChange: (change: Partial<TravelOptions>) => void;
  onClose: () => void;
}

export function OptionsModal({ options, onChange: change, onClose }: OptionsModalProps): ReactNode {
  const { t } = useTranslation();
  const modeName = useModeName();
  const words = useWords();
  const { avoidedModes, stepFree, preference, walkKmPerHour, longestWalkMeters } = options;
  const gait = stepFree ? STEP_FREE_GAIT : USUAL_GAIT;
  // Choosing the usual value gives the choice back, so that it follows the step-free option again.
  const unlessUsual = (text: string, usual: number): number | null => (Number(text) === usual ? null : Number(text));
  const isOneLeft = avoidedModes.length === TRAVEL_MODES.length - 1;

  function allow(mode: TravelMode, isOn: boolean): void {
    if (isOn) change({ avoidedModes: avoidedModes.filter((own) => own !== mode) });
    else if (!isOneLeft) change({ avoidedModes: [...avoidedModes, mode] });
  }

  return (
    <Modal title={t('planner.optionsTitle')} onClose={onClose}>
      <ModalList>
        {TRAVEL_MODES.map((mode) => (
          <SwitchRow
            key={mode}
            icon={ICONS[mode]}
            label={mode === 'light_rail' ? t('planner.lightRail') : modeName(mode)}
            detail={isOneLeft && !avoidedModes.includes(mode) ? t('planner.oneMode') : undefined}
            isOn={!avoidedModes.includes(mode)}
            onChange={(isOn) => allow(mode, isOn)}
          />
        ))}
      </ModalList>
      <div className={styles.fields}>
        <SelectField
          label={t('planner.prefer')}
          value={preference ?? ''}
          onChange={({ target }) => change({ preference: PREFERENCES.find((own) => own === target.value) ?? null })}
        >
          <option value="">{t('planner.soonest')}</option>
          <option value="FEWER_TRANSFERS">{t('planner.fewestChanges')}</option>
          <option value="LESS_WALKING">{t('planner.leastWalking')}</option>
        </SelectField>
      </div>
      <div className={styles.fields}>
        <SelectField
          label={t('planner.pace')}
          value={walkKmPerHour ?? gait.kmPerHour}
          onChange={({ target }) => change({ walkKmPerHour: unlessUsual(target.value, gait.kmPerHour) })}
        >
          {PACES.map(([name, kmPerHour]) => (
            <option key={name} value={kmPerHour}>
              {t(`planner.${name}`)}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t('planner.longestWalk')}
          value={longestWalkMeters ?? gait.longestMetres}
          onChange={({ target }) => change({ longestWalkMeters: unlessUsual(target.value, gait.longestMetres) })}
        >
          {LONGEST_WALKS.map((metres) => (
            <option key={metres} value={metres}>
              {words.distance(metres)}
            </option>
          ))}
        </SelectField>
      </div>
      <p className={styles.hint}>{t('planner.longestWalkHint')}</p>
      <ModalActions>
        <Button emphasis="primary" onClick={onClose}>
          {t('common.accept')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
