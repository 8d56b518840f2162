import { CalendarClock, Map as MapIcon, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineInfo } from '#contracts/catalog';
import { Chip, ChipLink, Chips } from '../../ui/Chips';
import { shareLink } from '../../ui/share';
import { useSheetState } from '../../ui/sheets';
import { TimetableModal, type Way } from './TimetableModal';

interface LineChipsProps {
  line: LineInfo;
  way: Way;
  /** The addresses of this way's page, and of it on the map. */
  path: string;
  mapPath: string;
  children?: ReactNode;
}

/** What can be done with the direction or the branch that is shown. */
export function LineChips({ line, way, path, mapPath, children }: LineChipsProps): ReactNode {
  const { t } = useTranslation();
  const [stopCode, setStopCode] = useSheetState('timetable');
  return (
    <>
      <Chips>
        <Chip icon={CalendarClock} aria-haspopup="dialog" onClick={() => setStopCode(way.stops[0].stopCode)}>
          {t('timetable.title')}
        </Chip>
        <ChipLink icon={MapIcon} to={mapPath}>
          {t('common.map')}
        </ChipLink>
        <Chip icon={Share2} onClick={() => void shareLink(document.title, path)}>
          {t('common.share')}
        </Chip>
        {children}
      </Chips>
      {stopCode !== undefined && (
        <TimetableModal
          line={line}
          way={way}
          stopCode={stopCode}
          onChoose={setStopCode}
          onClose={() => setStopCode(undefined)}
        />
      )}
    </>
  );
}
