import { MoonStar } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StopInfo } from '#contracts/catalog';
import { CardList, Section } from '../../ui/layout';
import { LineBadge } from '../../ui/LineBadge';
import { StopLink } from '../../ui/StopLink';
import styles from './stop.module.css';

/** The other stations in the same place, and every line that calls here, running today or not. */
export function StopFacts({ stop }: { stop: StopInfo }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {stop.connections.length > 0 && (
        <Section title={t('stop.connections')}>
          <CardList>
            {stop.connections.map(({ stopCode, name, operator, lines }) => (
              <StopLink key={stopCode} {...{ stopCode, name, lines }} details={[operator]} mode={lines[0].mode} />
            ))}
          </CardList>
        </Section>
      )}
      <Section title={t('stop.lines')}>
        <CardList>
          {stop.lines.map((line) => (
            <li key={line.lineCode} className={styles.line}>
              <LineBadge line={line} />
              <span className={styles.lineName}>{line.name}</span>
              {line.isNocturnal && (
                <MoonStar size={16} className={styles.night} role="img" aria-label={t('stop.night')} />
              )}
            </li>
          ))}
        </CardList>
      </Section>
    </>
  );
}
