import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { LineInfo } from '#contracts/catalog';
import { stopPath } from '#contracts/pages';
import type { DirectedItinerary } from '#transit/catalog/itineraries-of';
import { Card } from '../../ui/layout';
import { LineBadge } from '../../ui/LineBadge';
import { AlertsButton } from '../alerts';
import { placeVehicles, useVehicles, VehicleCount } from '../vehicles';
import { DiagramVehicles } from './DiagramVehicles';
import styles from './RouteDiagram.module.css';

const MOST_CONNECTIONS = 7;

interface RouteDiagramProps {
  line: LineInfo;
  itinerary: DirectedItinerary;
}

export function RouteDiagram({ line, itinerary }: RouteDiagramProps): ReactNode {
  const { t } = useTranslation();
  const { vehicles, source } = useVehicles(line.lineCode);
  const placed = placeVehicles(itinerary, vehicles);
  const badges = new Map(line.connectingLines.map((other) => [other.lineCode, other]));
  const connections = new Map(
    line.connections.map(({ stopCode, lineCodes }) => [stopCode, lineCodes.flatMap((code) => badges.get(code) ?? [])]),
  );
  const count = t('line.stops', { count: itinerary.stops.length });
  return (
    <Card className={styles.diagram} style={{ '--line': line.color } as CSSProperties}>
      <div className={styles.head}>
        <p>
          <span>{count}</span>
          {source !== 'none' && ' · '}
          <VehicleCount count={placed.length} source={source} />
        </p>
        <AlertsButton about={{ line: { ...line, lineDir: itinerary.lineDir } }} />
      </div>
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
              {[true, false].map((isAtStop) => (
                <DiagramVehicles
                  key={String(isAtStop)}
                  line={line}
                  itinerary={itinerary}
                  placed={placed.filter((one) => one.index === position && one.isAtStop === isAtStop)}
                />
              ))}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
