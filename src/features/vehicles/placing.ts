import type { Vehicle } from '#contracts/vehicles';
import type { DirectedItinerary } from '#transit/catalog/itineraries-of';
import { metresBetween } from '#transit/geo';

export interface Placed<Own> {
  vehicle: Own;
  /** Among the itinerary's stops: the one that it is at, or the last that it has passed. */
  index: number;
  isAtStop: boolean;
}

function indexOn({ itineraryCode, stops, lineDir }: DirectedItinerary, vehicle: Vehicle): number | undefined {
  const { progress } = vehicle;
  if (!progress) return undefined;
  const { stopIndex, stopCode, nextStopCode } = progress;
  if (progress.itineraryCode === itineraryCode && stops.at(stopIndex)?.stopCode === stopCode) return stopIndex;
  if (vehicle.lineDir !== lineDir) return undefined;

  const from = stops.findIndex((stop) => stop.stopCode === stopCode);
  if (from < 0) return undefined;
  if (nextStopCode === undefined) return from;
  const to = stops.findIndex((stop, index) => index > from && stop.stopCode === nextStopCode);
  if (to < 0) return undefined;
  // An express passes stops at which it does not call. It is on the stretch that its position lengthens least.
  const detours = stops.slice(from, to).map((stop, step) => {
    const next = stops[from + step + 1];
    return metresBetween(stop, vehicle) + metresBetween(vehicle, next) - metresBetween(stop, next);
  });
  return from + detours.indexOf(Math.min(...detours));
}

/** Those on an itinerary, with those of the direction's other itineraries wherever they share its way. */
export const placeVehicles = <Own extends Vehicle>(
  itinerary: DirectedItinerary,
  vehicles: readonly Own[],
): Placed<Own>[] =>
  vehicles.flatMap((vehicle) => {
    const index = indexOn(itinerary, vehicle);
    return index === undefined ? [] : { vehicle, index, isAtStop: vehicle.progress?.nextStopCode === undefined };
  });
