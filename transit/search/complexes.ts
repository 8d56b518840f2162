import type { FoundStop } from '../catalog/found-stop';
import { clusters, groupBy } from '../collections';
import { metresBetween } from '../geo';
import { wordsOf } from './words';

const COMPLEX_METRES = 250;

/** The same for "14 St - Union Sq" and "Union Sq - 14 St". */
const keyOf = ({ name }: FoundStop): string => wordsOf(name).sort().join(' ');

/** Each stop in its order. Stations that are one place share a `complex`, and each is given the lines of all. */
export function joinComplexes(stops: readonly FoundStop[]): { stop: FoundStop; complex?: object }[] {
  const stations = stops.filter(({ mode }) => mode !== 'bus');
  const complexes = new Map(
    [...groupBy(stations, keyOf).values()]
      .flatMap((namesakes) => clusters(namesakes, (a, b) => metresBetween(a, b) <= COMPLEX_METRES))
      .flatMap((complex) => complex.map((station) => [station, complex] as const)),
  );
  return stops.map((stop) => {
    const complex = complexes.get(stop);
    if (!complex) return { stop };
    return { stop: { ...stop, lineCodes: [...new Set([stop, ...complex].flatMap((own) => own.lineCodes))] }, complex };
  });
}
