import { Route, RouteOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineInfo } from '#contracts/catalog';
import { itineraryPath, linePath, mapPath } from '#contracts/pages';
import { findItinerary } from '#transit/catalog/itineraries-of';
import { ChipLink, Chips } from '../../ui/Chips';
import { Message } from '../../ui/feedback';
import { Section } from '../../ui/layout';
import { MapBeside } from '../../ui/MapBeside';
import { MapPanel } from '../map';
import { endsOf } from './itineraries';
import { LineChips } from './LineChips';
import { LineHeader } from './LineHeader';
import { RouteDiagram } from './RouteDiagram';

export function ItineraryView({ line, itineraryCode }: { line: LineInfo; itineraryCode: string }): ReactNode {
  const { t } = useTranslation();
  const { lineCode } = line;
  const itinerary = findItinerary(line, itineraryCode);
  const parent = linePath(lineCode, itinerary?.lineDir);
  const whole = (
    <ChipLink icon={Route} to={parent}>
      {t('line.whole')}
    </ChipLink>
  );
  return (
    <MapBeside map={<MapPanel lineCode={lineCode} itineraryCode={itinerary?.itineraryCode} />}>
      <LineHeader line={line} parent={parent} />
      {itinerary ? (
        <LineChips
          line={line}
          way={itinerary}
          path={itineraryPath(lineCode, itineraryCode)}
          mapPath={mapPath({ l: lineCode, it: itineraryCode })}
        >
          {whole}
        </LineChips>
      ) : (
        <Chips>{whole}</Chips>
      )}
      {itinerary ? (
        <Section title={endsOf(itinerary)}>
          <RouteDiagram line={line} itinerary={itinerary} />
        </Section>
      ) : (
        <Message icon={RouteOff} text={t('line.noItinerary')} />
      )}
    </MapBeside>
  );
}
