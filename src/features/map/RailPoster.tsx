import { weakMapMemoize } from '@reduxjs/toolkit';
import { useMemo, type ReactNode } from 'react';
import { Pane } from 'react-leaflet';
import type { StopSummary } from '#contracts/catalog';
import type { RailDiagram } from '#contracts/posters';
import { api } from '#store/api/index';
import { nearestStations } from '#transit/catalog/posters/rail';
import { useEdition } from '../../platform/edition';
import { useIsWide } from '../../ui/MapBeside';
import { CanvasTiles } from './canvas/CanvasTiles';
import { usePalette } from './canvas/usePalette';
import { PosterView } from './PosterView';
import { railScene } from './rail/rail-scene';
import { waterScene } from './scenes';
import { useMapData } from './useMapData';

/** So many stations fit a screen with room for their names. */
const STATIONS_IN_VIEW = { phone: 16, wide: 36 };

/** The list of stops has their names in the rider's language. */
const translated = weakMapMemoize((diagram: RailDiagram, stops: ReadonlyMap<string, StopSummary>): RailDiagram => ({
  ...diagram,
  stations: diagram.stations.map((one) => ({ ...one, name: stops.get(one.stopCode)?.name ?? one.name })),
}));

export function RailPoster({ title }: { title: string }): ReactNode {
  const { center } = useEdition();
  const { shapes, stops } = useMapData();
  const { data, isError, refetch } = api.useRailDiagramQuery(undefined, { refetchOnReconnect: true });
  const palette = usePalette();
  const count = STATIONS_IN_VIEW[useIsWide() ? 'wide' : 'phone'];
  const diagram = data && stops ? translated(data, stops) : data;
  const scene = diagram && railScene(diagram, palette.font);
  const painter = useMemo(() => scene?.painterOf(palette), [scene, palette]);
  const whole = {
    ground: shapes && waterScene(shapes),
    hasStreets: false,
    pickable: scene,
    focus: data && nearestStations(data, center, count),
    children: (
      <Pane name="rail" style={{ zIndex: 450 }}>
        {painter && <CanvasTiles painter={painter} pane="rail" />}
      </Pane>
    ),
  };
  return (
    <PosterView
      title={title}
      lines={data?.lines}
      whole={whole}
      hasFailed={isError && !data}
      retry={() => void refetch()}
    />
  );
}
