import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Point } from '#contracts/common';
import type { Ride, RideWalk } from '#contracts/ride';
import { decodePath } from '#transit/catalog/shapes/polyline';
import { currentLeg, currentWalk, isOnBoard, isOnFoot } from '#transit/ride/outlook';
import { stretchAt } from '#transit/ride/revise';
import { lastStopOf } from '#transit/ride/times';
import { MapPanel, type MapMarker, type MapPath } from '../map';
import type { Guidance } from './useGuidance';
import { useVehicleMark } from './useVehicleMark';

/** With no way it is an estimate, drawn between its `ends`. */
const pathOf = ({ way }: RideWalk, ends: Point[]): MapPath =>
  way ? { points: decodePath(way.encodedPolyline), walk: 'streets' } : { points: ends, walk: 'estimate' };

function drawingOf({ legs, lastWalk, destination }: Ride): { paths: MapPath[]; markers: MapMarker[] } {
  const paths = legs.flatMap((leg, index) => {
    const next = legs.at(index + 1);
    return [
      { points: decodePath(leg.polyline), color: leg.stretches[0].color },
      pathOf(next?.walk ?? lastWalk, [lastStopOf(leg), next?.stops[0] ?? destination]),
    ];
  });
  const boardings = legs.map(({ stops: [{ lat, lng, name }], stretches: [{ color }] }): MapMarker => {
    return { kind: 'stop', lat, lng, color, label: name };
  });
  return {
    paths: [pathOf(legs[0].walk, []), ...paths].filter(({ points }) => points.length > 1),
    markers: [...boardings, { kind: 'destination', lat: destination.lat, lng: destination.lng }],
  };
}

/** How many stops ahead of the vehicle are in view. */
const STOPS_AHEAD = 3;

/** The ride, with the part that the rider is on in view. */
export function RideMap({ guidance: { ride, outlook, speaker } }: { guidance: Guidance }): ReactNode {
  const { t } = useTranslation();
  // oxlint-disable-next-line react/exhaustive-deps -- A ride's times change, but its way never does.
  const { paths, markers } = useMemo(() => drawingOf(ride), [ride.startedAt]);
  const { phase } = ride.progress;
  const { position, stop, isAtStop } = outlook;
  const leg = currentLeg(ride);
  const isRiding = isOnBoard(phase);
  const found = useVehicleMark({
    ...stretchAt(leg, stop),
    next: isRiding
      ? (leg.stops.at(stop + Number(!isAtStop)) ?? lastStopOf(leg))
      : phase === 'waiting'
        ? leg.stops[0]
        : undefined,
    dueText: !isRiding
      ? `${leg.stops[0].name} · ${speaker.clock(leg.stops[0].time)}`
      : isAtStop
        ? leg.stops[stop].name
        : undefined,
    carried: isRiding && outlook.source === 'gps' ? position : undefined,
  });
  const vehicle = found && ride.progress.leg < ride.legs.length ? [found] : [];
  const rider: MapMarker[] = position && !(isRiding && outlook.source === 'gps') ? [{ kind: 'me', ...position }] : [];
  const isUnderVehicle = ({ lat, lng }: Point): boolean => vehicle.some((own) => own.lat === lat && own.lng === lng);
  const stops = leg.stops
    .slice(1)
    .map(({ lat, lng }): MapMarker => ({ kind: 'stop', lat, lng, color: leg.stretches[0].color }));

  const walked = isOnFoot(phase) ? currentWalk(ride).way?.encodedPolyline : undefined;
  // Never the rider's position, or the view would start again at each fix.
  function inView(): readonly Point[] {
    if (walked) return decodePath(walked);
    if (isRiding) return leg.stops.slice(Math.min(stop, leg.stops.length - 2), stop + STOPS_AHEAD + 1);
    if (ride.progress.leg === ride.legs.length) return [lastStopOf(leg), ride.destination];
    return [...leg.stops.slice(0, 2), ...(phase === 'waiting' ? vehicle : [])];
  }
  return (
    <MapPanel
      isFollowing
      label={t('trip.map')}
      paths={paths}
      markers={[...stops, ...markers.filter((marker) => !isUnderVehicle(marker)), ...rider, ...vehicle]}
      focus={inView()}
    />
  );
}
