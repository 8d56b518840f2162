import type { DraftStop, FeedDraft } from '#transit/timetable/draft';

/** The first and last station ids of each stretch that runs up and down Manhattan. */
const AVENUES = [
  ['106', '142'],
  ['224', '230'],
  ['301', '302'],
  ['418', '420'],
  ['621', '640'],
  ['A02', 'A38'],
  ['B10', 'B10'],
  ['D12', 'D13'],
  ['D15', 'D22'],
  ['E01', 'E01'],
  ['F14', 'F16'],
  ['Q01', 'Q05'],
  ['R14', 'R27'],
];

/** A platform's id is its station's with N or S. Across town and in the other boroughs those are not Uptown and Downtown. */
export function reviseSubway({ trips }: FeedDraft): void {
  const stops = new Set<DraftStop>();
  for (const { calls } of trips) for (const { stop } of calls) stops.add(stop);
  for (const stop of stops) {
    const station = stop.id.slice(0, -1);
    if (/^\w{3}[NS]$/.test(stop.id) && AVENUES.some(([first, last]) => station >= first && station <= last))
      stop.sign = stop.id.endsWith('N') ? 'Uptown' : 'Downtown';
  }
}
