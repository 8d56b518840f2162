import { api } from '#store/api/index';

/** A stop on a card, with the other stations of its complex that the card shows too. */
export type Placed<Stop> = Stop & { otherCodes: string[] };

/** One entry for each place among `stops`, in their order, less those in `taken`. The rest of a complex joins its first. */
export function placesAmong<Stop extends { stopCode: string }>(
  stops: readonly Stop[],
  complexes: readonly (readonly string[])[],
  taken: readonly Placed<{ stopCode: string }>[] = [],
): Placed<Stop>[] {
  const shown = new Set(taken.flatMap(({ stopCode, otherCodes }) => [stopCode, ...otherCodes]));
  return stops.flatMap((stop) => {
    if (shown.has(stop.stopCode)) return [];
    const members = complexes.find((codes) => codes.includes(stop.stopCode)) ?? [stop.stopCode];
    for (const code of members) shown.add(code);
    return { ...stop, otherCodes: members.filter((code) => code !== stop.stopCode) };
  });
}

/** The codes of the stations that are one place. None until the stops have loaded. */
export const useComplexes = (): string[][] => api.useStopListQuery(undefined).data?.complexes ?? [];
