import { MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { LineBadge as Badge } from '#contracts/common';
import { mapPath } from '#contracts/pages';
import { Message } from '../../ui/feedback';
import { LineBadge } from '../../ui/LineBadge';
import styles from './DrawnPoster.module.css';
import { MapView, type MapViewProps } from './MapView';
import { groundScene } from './scenes';
import { useLineOnMap } from './useLineOnMap';
import { useMapData } from './useMapData';

interface PosterViewProps {
  title: string;
  /** Undefined until the poster has loaded. */
  lines: readonly (Badge & { name: string })[] | undefined;
  /** How the whole poster is drawn. */
  whole: Pick<MapViewProps, 'ground' | 'scene' | 'pickable' | 'hasStreets' | 'focus' | 'children'>;
  hasFailed: boolean;
  retry: () => void;
}

/** A poster and its legend. A line that is chosen in either is shown alone, and kept in `?l=`. */
export function PosterView({ title, lines, whole, hasFailed, retry }: PosterViewProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [params, setParams] = useSearchParams();
  const { shapes } = useMapData();
  const chosen = lines?.find(({ lineCode }) => lineCode === params.get('l'));
  const alone = useLineOnMap(chosen?.lineCode);
  const choose = (l: string): void =>
    setParams(l === chosen?.lineCode ? {} : { l }, { replace: true, preventScrollReset: true });
  const drawing = alone.drawn && {
    ground: shapes && groundScene(shapes),
    scene: alone.drawn.scene,
    paths: alone.paths,
    focus: alone.drawn.itineraries.flatMap((itinerary) => itinerary.stops),
  };

  if (lines?.length === 0) return <Message icon={MapPinOff} text={t('posters.empty')} />;
  return (
    <div className={styles.poster}>
      <div className={styles.frame}>
        <MapView
          {...(drawing ?? whole)}
          label={title}
          onPickStop={({ stopCode }) => void navigate(mapPath({ sc: stopCode, l: chosen?.lineCode }))}
          onPickLine={choose}
          status={{
            isLoading: !lines || alone.isLoading,
            hasFailed: hasFailed || alone.hasFailed,
            retry: hasFailed ? retry : alone.retry,
          }}
        />
      </div>
      <div className={styles.legend} role="group" aria-label={t('posters.legend')}>
        <p aria-hidden>{chosen ? `${chosen.lineNumber} · ${chosen.name}` : t('posters.legend')}</p>
        <div className={styles.lines}>
          {lines?.map((line) => (
            <button
              key={line.lineCode}
              type="button"
              aria-pressed={line === chosen}
              aria-label={`${line.lineNumber} ${line.name}`}
              title={line.name}
              onClick={() => choose(line.lineCode)}
            >
              <LineBadge line={line} />
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
