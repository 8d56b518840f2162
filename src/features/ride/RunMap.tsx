import { useMemo, type ReactNode } from 'react';
import type { Run } from '#contracts/run';
import { decodePath } from '#transit/catalog/shapes/polyline';
import { fromIso, type Instant } from '#transit/time/units';
import { MapPanel, type MapMarker } from '../map';
import { useVehicleMark } from './useVehicleMark';

/** How many stops ahead of the vehicle are in view, once it has passed the rider's. */
const STOPS_AHEAD = 3;

/** A followed run, with its vehicle and the rider's stop in view. */
export function RunMap({ run, boarding, now }: { run: Run; boarding: number; now: Instant }): ReactNode {
  const { calls, color, polyline } = run;
  const paths = useMemo(() => [{ points: decodePath(polyline), color }], [polyline, color]);
  const next = calls.findIndex(({ time }) => fromIso(time) >= now);
  const vehicle = useVehicleMark({ ...run, next: next < 0 ? undefined : calls[next] });
  const stops = calls.map(({ lat, lng, name }, index): MapMarker =>
    index === boarding && index !== next ? { kind: 'place', lat, lng, label: name } : { kind: 'stop', lat, lng, color },
  );
  const vehicles = vehicle ? [vehicle] : [];
  const inView = calls.slice(Math.max(0, next - 1), (next < boarding ? boarding : next + STOPS_AHEAD) + 1);
  return <MapPanel isFollowing paths={paths} markers={[...stops, ...vehicles]} focus={[...inView, ...vehicles]} />;
}
