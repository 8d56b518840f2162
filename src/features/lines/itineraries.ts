import type { Itinerary } from '#contracts/catalog';

export const endsOf = ({ stops }: Itinerary): string => `${stops[0].name} – ${stops[stops.length - 1].name}`;

/** A stop on the way that tells a branch from the main itinerary. */
export const viaOf = (branch: Itinerary, main: Itinerary): string | undefined =>
  branch.stops.slice(1, -1).find(({ stopCode }) => !main.stops.some((stop) => stop.stopCode === stopCode))?.name;
