import { groupBy } from '#transit/collections';
import type { Service } from '#transit/time/calendar';
import { readIds } from './ids';
import type { FeedReader } from './table';
import { withoutPadding } from './text';

/** What is left of an id after a person or a spreadsheet has retyped it. */
const folded = (id: string): string => withoutPadding(id.toLowerCase());

/**
 * Dates given under another spelling of a service's id would be lost without a word, since a service that no trip
 * uses is no fault. Spellings that trips do use stay apart.
 */
export async function joinMisspeltServices(reader: FeedReader, services: ReadonlyMap<string, Service>): Promise<void> {
  const alike = [...groupBy(services, ([id]) => folded(id)).values()].filter((group) => group.length > 1);
  if (alike.length === 0) return;
  const used = await readIds(reader, 'trips.txt', 'service_id');
  for (const group of alike) {
    const inUse = group.filter(([id]) => used.has(id));
    if (inUse.length !== 1) continue;
    const [[usedId, service]] = inUse;
    for (const [id, { exceptions, weekdays, from, to }] of group) {
      if (id === usedId || (weekdays !== 0 && service.weekdays !== 0)) continue;
      reader.findings.note('repaired', 'service_id spelt in two ways, taken as one', `${id} and ${usedId}`);
      if (weekdays !== 0) Object.assign(service, { weekdays, from, to });
      for (const [day, runs] of exceptions) service.exceptions.set(day, runs);
    }
  }
}
