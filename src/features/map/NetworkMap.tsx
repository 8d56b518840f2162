import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { StopSummary } from '#contracts/catalog';
import { stopPath } from '#contracts/pages';
import { findByCode } from '#transit/timetable/codes';
import { useEdition } from '../../platform/edition';
import { LineVehicles } from './LineVehicles';
import { MapView } from './MapView';
import type { MapMarker, MapPanelProps } from './model';
import { groundScene, namesScene, networkScene } from './scenes';
import { useLineOnMap } from './useLineOnMap';
import { useMapData } from './useMapData';

/** The network, with a stop, a line or a journey picked out. */
export function NetworkMap({
  stopCode,
  lineCode,
  itineraryCode,
  paths = [],
  markers = [],
  ...rest
}: MapPanelProps): ReactNode {
  const navigate = useNavigate();
  const { tiles } = useEdition();
  const { stops, lines, places, shapes, hasFailed, retry } = useMapData();
  const line = useLineOnMap(lineCode, itineraryCode);
  const stop = stops && stopCode !== undefined ? findByCode(stops, stopCode) : undefined;
  const pins: MapMarker[] = stop ? [{ kind: 'place', label: stop.name, lat: stop.lat, lng: stop.lng }] : [];

  const isAboutPaths = paths.length > 0 || line.isLoading;
  const scene = line.drawn?.scene ?? (stops && !isAboutPaths ? networkScene(stops, lines, places, shapes) : undefined);
  const subject = [
    ...(line.drawn?.itineraries.flatMap((itinerary) => itinerary.stops) ?? []),
    ...paths.flatMap(({ points }) => points),
  ];
  const marked = [...markers, ...pins];
  // On a line, a change of stop leaves the rider's view as it is.
  const focus = lineCode !== undefined && (line.drawn || line.isLoading) ? subject : [...subject, ...marked];
  const openStop = (picked: StopSummary): void => void navigate(stopPath(picked.stopCode));

  return (
    <MapView
      {...rest}
      tiles={tiles}
      ground={shapes && groundScene(shapes)}
      names={stops && !scene ? namesScene(stops, places) : undefined}
      scene={scene}
      paths={[...line.paths, ...paths]}
      markers={marked}
      selected={marked.at(-1)}
      focus={rest.focus ?? focus}
      onPickStop={rest.onPickStop ?? (rest.onPickPoint ? undefined : openStop)}
      status={{
        isLoading: !stops || !shapes || line.isLoading,
        hasFailed: hasFailed || line.hasFailed,
        retry() {
          retry();
          line.retry();
        },
      }}
    >
      {line.drawn && <LineVehicles line={line.drawn.line} itineraryCode={itineraryCode} />}
    </MapView>
  );
}
