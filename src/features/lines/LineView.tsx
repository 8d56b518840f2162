import { CalendarClock, Map as MapIcon, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { Itinerary, LineInfo } from '#contracts/catalog';
import { itineraryPath, linePath, mapPath, PAGES } from '#contracts/pages';
import { Chip, ChipLink, Chips } from '../../ui/Chips';
import { CardList, Section } from '../../ui/layout';
import { MapBeside } from '../../ui/MapBeside';
import { LinkRow } from '../../ui/rows';
import { shareLink } from '../../ui/share';
import { Tabs } from '../../ui/Tabs';
import { Alerts } from '../alerts';
import { MapPanel } from '../map';
import { endsOf, viaOf } from './itineraries';
import { LineHeader } from './LineHeader';
import { RouteDiagram } from './RouteDiagram';
import { TimetableModal } from './TimetableModal';

export function LineView({ line }: { line: LineInfo }): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const [showsTimetable, setShowsTimetable] = useState(false);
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
      <Chips>
        <Chip icon={CalendarClock} aria-haspopup="dialog" onClick={() => setShowsTimetable(true)}>
          {t('timetable.title')}
        </Chip>
        <ChipLink icon={MapIcon} to={mapPath({ l: lineCode })}>
          {t('common.map')}
        </ChipLink>
        <Chip icon={Share2} onClick={() => void shareLink(document.title, linePath(lineCode))}>
          {t('common.share')}
        </Chip>
      </Chips>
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
      {showsTimetable && <TimetableModal line={line} direction={direction} onClose={() => setShowsTimetable(false)} />}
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
