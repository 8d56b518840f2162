import type { ReactNode } from 'react';
import type { Board } from '#contracts/arrivals';
import type { StopInfo } from '#contracts/catalog';
import { fromIso } from '#transit/time/units';
import { CardList, Section } from '../../ui/layout';
import { LineLink, LineWithoutTimetable } from '../../ui/LineLink';
import { resumesText, useWording, type Moment } from '../arrivals';

interface StopFactsProps {
  stop: StopInfo;
  /** Once there is one. */
  board?: Pick<Board, 'absentLines' | 'notices'>;
  moment: Moment;
}

/** Every line that calls here. One that is not on the board says why. */
export function StopFacts({ stop, board, moment }: StopFactsProps): ReactNode {
  const wording = useWording(moment);
  const { t } = wording;

  function noteOn(code: string, isNocturnal: boolean): string | undefined {
    const absent = board?.absentLines?.find(({ lineCode }) => lineCode === code);
    if (!absent) return undefined;
    if (absent.onlyArrives) return t('stop.onlyArrives');
    if (board?.notices.some(({ kind }) => kind === 'unpublished')) return t('stop.noTimetable');
    if (absent.resumesAt === undefined) return t('stop.noDepartures');
    return `${t(isNocturnal ? 'stop.notTonight' : 'stop.notToday')} ${resumesText(fromIso(absent.resumesAt), wording)}`;
  }

  return (
    <Section title={t('stop.lines')}>
      <CardList>
        {stop.lines.map((line) => (
          <LineLink key={line.lineCode} line={line} note={noteOn(line.lineCode, line.isNocturnal)} />
        ))}
        {stop.linesWithoutTimetable?.map((line) => (
          <LineWithoutTimetable key={line.lineCode} line={line} />
        ))}
      </CardList>
    </Section>
  );
}
