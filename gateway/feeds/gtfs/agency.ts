import { isTimeZone } from '#transit/time/zone';
import type { FeedDraft } from '#transit/timetable/draft';
import { PlainError } from '../../errors';
import { isUrl } from '../../outside';
import { readTable, type FeedReader } from './table';

type Agency = Omit<FeedDraft, 'trips'> & { language?: string };

/** Who runs the feed. Several agencies go by the words their names begin with, if they share any. */
export async function readAgency(reader: FeedReader): Promise<Agency> {
  const agencies: Agency[] = [];
  await readTable(reader, 'agency.txt', ['agency_timezone'], (row) => {
    const url = row.get('agency_url');
    agencies.push({
      operator: row.get('agency_name') || row.get('agency_id') || 'GTFS',
      timeZone: row.get('agency_timezone'),
      language: row.get('agency_lang').toLowerCase() || undefined,
      url: isUrl(url) ? url : undefined,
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
  const words = first.operator.split(' ');
  const shared = words.findIndex((word, at) => agencies.some(({ operator }) => operator.split(' ')[at] !== word));
  return { ...first, operator: shared > 0 ? words.slice(0, shared).join(' ') : first.operator };
}
