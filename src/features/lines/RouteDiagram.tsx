import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Itinerary, LineInfo } from '#contracts/catalog';
import { stopPath } from '#contracts/pages';
import { Card } from '../../ui/layout';
import { LineBadge } from '../../ui/LineBadge';
import styles from './RouteDiagram.module.css';

const MOST_CONNECTIONS = 7;

export function RouteDiagram({ line, itinerary }: { line: LineInfo; itinerary: Itinerary }): ReactNode {
  const { t } = useTranslation();
  const badges = new Map(line.connectingLines.map((other) => [other.lineCode, other]));
  const connections = new Map(
    line.connections.map(({ stopCode, lineCodes }) => [stopCode, lineCodes.flatMap((code) => badges.get(code) ?? [])]),
  );
  const count = t('line.stops', { count: itinerary.stops.length });
  return (
    <Card className={styles.diagram} style={{ '--line': line.color } as CSSProperties}>
      <p className={styles.count}>{count}</p>
      <ol aria-label={count}>
        {itinerary.stops.map(({ stopCode, name }, position) => {
          const others = connections.get(stopCode) ?? [];
          return (
            <li key={position}>
              <Link className={styles.stop} to={stopPath(stopCode)}>
                {name}
                {others.length > 0 && (
                  <span
                    className={styles.connections}
                    role="img"
                    aria-label={t('line.connections', { lines: others.map((other) => other.lineNumber).join(', ') })}
                  >
                    {others.slice(0, MOST_CONNECTIONS).map((other) => (
                      <LineBadge key={other.lineCode} line={other} size="tiny" />
                    ))}
                    {others.length > MOST_CONNECTIONS && `+${others.length - MOST_CONNECTIONS}`}
                  </span>
                )}
              </Link>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
