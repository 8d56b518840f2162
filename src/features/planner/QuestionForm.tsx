import {
  Accessibility,
  ArrowUpDown,
  CircleDot,
  Clock,
  LocateFixed,
  MapPin,
  MoonStar,
  SlidersHorizontal,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TravelOptions } from '#store/slices/planner';
import { Chip, Chips } from '../../ui/Chips';
import { IconButton } from '../../ui/controls';
import { Card } from '../../ui/layout';
import { useSheetState } from '../../ui/sheets';
import { useWords } from '../../ui/useWords';
import { HERE, type Question } from './address';
import { EndModal } from './EndModal';
import { OptionsModal } from './OptionsModal';
import styles from './QuestionForm.module.css';
import { TimeModal } from './TimeModal';
import type { End } from './useEnd';

interface QuestionFormProps {
  question: Question;
  origin: End;
  destination: End;
  options: TravelOptions;
  onChange: (change: Partial<Question>) => void;
  onOptions: (change: Partial<TravelOptions>) => void;
}

export function QuestionForm({
  question,
  origin,
  destination,
  options,
  onChange,
  onOptions,
}: QuestionFormProps): ReactNode {
  const { t } = useTranslation();
  const words = useWords();
  const [open, setOpen] = useSheetState('choose');
  const { from, to, when, isLast = false } = question;
  const hasOptions =
    options.avoidedModes.length > 0 ||
    (options.preference ?? options.walkKmPerHour ?? options.longestWalkMeters) !== null;
  const asked = when ? t(`planner.${when.kind}At`, { time: words.clock(when.time) }) : t('planner.leaveNow');
  const timeText = isLast ? t('planner.last') : asked;
  const close = (): void => setOpen(undefined);

  function change(own: Partial<Question>): void {
    close();
    onChange(own);
  }

  const endButton = (side: 'from' | 'to', { name }: End): ReactNode => {
    const Icon = question[side] === HERE ? LocateFixed : side === 'from' ? CircleDot : MapPin;
    return (
      <button type="button" className={styles[side]} aria-haspopup="dialog" onClick={() => setOpen(side)}>
        <Icon size={20} />
        <span className="visually-hidden">{t(`planner.${side}`)}: </span>
        <span className={name ? undefined : styles.empty}>{name || t(`planner.${side}Prompt`)}</span>
      </button>
    );
  };

  return (
    <div className={styles.form}>
      <Card className={styles.ends}>
        {endButton('from', origin)}
        {endButton('to', destination)}
        <IconButton icon={ArrowUpDown} label={t('planner.swap')} onClick={() => onChange({ from: to, to: from })} />
      </Card>
      <Chips>
        <Chip icon={isLast ? MoonStar : Clock} data-active aria-haspopup="dialog" onClick={() => setOpen('time')}>
          {[when && words.otherDay(when.time), timeText].filter(Boolean).join(' · ')}
        </Chip>
        <Chip
          icon={SlidersHorizontal}
          data-active={hasOptions}
          aria-haspopup="dialog"
          onClick={() => setOpen('options')}
        >
          {t('planner.options')}
        </Chip>
        <Chip
          icon={Accessibility}
          aria-pressed={options.stepFree}
          onClick={() => onOptions({ stepFree: !options.stepFree })}
        >
          {t('planner.stepFree')}
        </Chip>
      </Chips>
      {options.stepFree && <p className={styles.stepFreeHint}>{t('planner.stepFreeHint')}</p>}
      {(open === 'from' || open === 'to') && (
        <EndModal
          side={open}
          near={(open === 'to' ? destination.point : undefined) ?? origin.point ?? destination.point}
          onPick={(id) => change({ [open]: id })}
          onClose={close}
        />
      )}
      {open === 'time' && (
        <TimeModal when={when} onPick={(picked) => change({ when: picked, isLast: false })} onClose={close} />
      )}
      {open === 'options' && <OptionsModal options={options} onChange={onOptions} onClose={close} />}
    </div>
  );
}
