import { groupBy, minBy } from '#transit/collections';
import { isTimeZone } from '#transit/time/zone';
import type { DraftTrip, FeedDraft } from '#transit/timetable/draft';
import { PlainError } from '../../errors';
import { isUrl } from '../../outside';
import { languageIn } from './cells';
import { readTable, type FeedReader } from './table';

export interface Agency {
  id: string;
  name: string;
  timeZone: string;
  /** In lower case. */
  language?: string;
  url?: string;
  phone?: string;
}

/** At least one. The first one's time zone is the feed's. */
export async function readAgencies(reader: FeedReader): Promise<Agency[]> {
  const agencies: Agency[] = [];
  await readTable(reader, 'agency.txt', ['agency_timezone'], (row) => {
    const url = row.get('agency_url');
    reader.ids.agencies.add(row.get('agency_id'));
    if (row.get('agency_name') === '') row.repair('agency with no name, given its id');
    agencies.push({
      id: row.get('agency_id'),
      name: row.get('agency_name') || row.get('agency_id') || 'GTFS',
      timeZone: row.get('agency_timezone'),
      language: languageIn(row, 'agency_lang'),
      url: isUrl(url) ? url : undefined,
      phone: row.get('agency_phone') || undefined,
    });
  });
  const first = agencies.at(0);
  if (!first) throw new PlainError('agency.txt has no rows, so the time zone is unknown');
  if (!isTimeZone(first.timeZone)) {
    throw new PlainError(`agency.txt: "${first.timeZone}" is not a time zone such as Europe/Madrid`);
  }
  if (agencies.some(({ timeZone }) => timeZone !== first.timeZone)) {
    reader.findings.note('odd', `agencies in different time zones; ${first.timeZone} is used`, 'agency.txt');
  }
  return agencies;
}

/** A feed goes by the words that its agencies' names begin with, if they share any, and else by its busiest agency. */
export function identityOf(
  agencies: readonly Agency[],
  trips: readonly DraftTrip[],
): Pick<FeedDraft, 'operator' | 'idName' | 'url' | 'timeZone'> {
  const [first] = agencies;
  const { timeZone } = first;
  const words = first.name.split(' ');
  const shared = words.findIndex((word, at) => agencies.some(({ name }) => name.split(' ')[at] !== word));
  if (shared !== 0)
    return { operator: shared > 0 ? words.slice(0, shared).join(' ') : first.name, url: first.url, timeZone };
  const byName = groupBy(trips, ({ route }) => route.operator);
  const { name, url } = minBy(agencies, (agency) => -(byName.get(agency.name)?.length ?? 0)) ?? first;
  // Riders' data is stored under an id that has always come from the first agency.
  return { operator: name, idName: first.name, url, timeZone };
}
