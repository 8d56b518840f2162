import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { Itinerary, LineInfo } from '#contracts/catalog';
import { itineraryPath, linePath, mapPath, PAGES } from '#contracts/pages';
import { CardList, Section } from '../../ui/layout';
import { MapBeside } from '../../ui/MapBeside';
import { LinkRow } from '../../ui/rows';
import { Tabs } from '../../ui/Tabs';
import { Alerts } from '../alerts';
import { MapPanel } from '../map';
import { endsOf, viaOf } from './itineraries';
import { LineChips } from './LineChips';
import { LineHeader } from './LineHeader';
import { RouteDiagram } from './RouteDiagram';

export function LineView({ line }: { line: LineInfo }): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const { lineCode, directions } = line;
  const chosen = Math.max(
    0,
    directions.findIndex(({ lineDir }) => String(lineDir) === params.get('dir')),
  );
  const direction = directions[chosen];

  function choose(index: number): void {
    setParams({ dir: String(directions[index].lineDir) }, { replace: true, preventScrollReset: true });
  }

  return (
    <MapBeside map={<MapPanel lineCode={lineCode} itineraryCode={direction.itineraryCode} />}>
      <LineHeader line={line} parent={PAGES.lines} />
      <LineChips
        line={line}
        way={direction}
        path={linePath(lineCode, direction.lineDir)}
        mapPath={mapPath({ l: lineCode, dir: String(direction.lineDir) })}
      />
      <Tabs
        label={t('line.directions')}
        tabs={directions.map(({ destination }) => t('line.towards', { destination }))}
        chosen={chosen}
        onChoose={choose}
      >
        <RouteDiagram line={line} itinerary={direction} />
        {direction.branches.length > 0 && (
          <Branches lineCode={lineCode} main={direction} branches={direction.branches} />
        )}
        <Alerts about={{ line: { ...line, lineDir: direction.lineDir } }} />
      </Tabs>
    </MapBeside>
  );
}

function Branches({
  lineCode,
  main,
  branches,
}: {
  lineCode: string;
  main: Itinerary;
  branches: Itinerary[];
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t('line.branches')}>
      <CardList>
        {branches.map((branch) => {
          const via = viaOf(branch, main);
          const count = t('line.stops', { count: branch.stops.length });
          return (
            <LinkRow
              key={branch.itineraryCode}
              to={itineraryPath(lineCode, branch.itineraryCode)}
              label={endsOf(branch)}
              detail={via === undefined ? count : `${count} · ${t('line.via', { name: via })}`}
            />
          );
        })}
      </CardList>
    </Section>
  );
}
