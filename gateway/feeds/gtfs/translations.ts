import { getOrAdd, groupBy } from '#transit/collections';
import type { DraftRoute, DraftStop, DraftTranslation } from '#transit/timetable/draft';
import { idIn, recordIn } from './ids';
import { readTable, type FeedReader, type Row } from './table';
import type { Trips } from './trips';

/** The fields whose translations are read, and what each translates. */
const KINDS = new Map<string, keyof DraftTranslation>([
  ['stops.stop_name', 'stops'],
  ['routes.route_long_name', 'routes'],
  ['trips.trip_headsign', 'headsigns'],
  ['stop_times.stop_headsign', 'headsigns'],
]);
const LANGUAGE = /^[a-z]{2,3}(-[a-z\d]{1,8})*$/;
/** Each language has lists of its own, which are prepared ahead. */
const MOST_LANGUAGES = 30;

export const translatedField = (row: Row): string => `${row.get('table_name')}.${row.get('field_name')}`;

/** A file in the form that came before the reference's has no table or field, and translates a text wherever it is. */
export function translatedKinds(row: Row): (keyof DraftTranslation)[] {
  const kind = KINDS.get(translatedField(row));
  return row.get('trans_id') !== '' ? ['stops', 'routes', 'headsigns'] : kind ? [kind] : [];
}

export async function readTranslations(
  reader: FeedReader,
  stops: ReadonlyMap<string, DraftStop>,
  routes: ReadonlyMap<string, DraftRoute>,
  trips: Trips,
): Promise<Map<string, DraftTranslation>> {
  const translations = new Map<string, DraftTranslation>();
  if (!reader.archive.has('translations.txt')) return translations;
  const byName = {
    stops: groupBy(stops.values(), ({ name }) => name),
    routes: groupBy(routes.values(), ({ name }) => name),
  };
  function headsignOf(row: Row): string | undefined {
    const trip = recordIn(row, 'record_id', trips);
    if (row.get('table_name') === 'trips') return trip?.headsign;
    return trip?.calls.find(({ sequence }) => sequence === Number(row.get('record_sub_id')))?.headsign;
  }

  await readTable(reader, 'translations.txt', [], (row) => {
    const language = (row.get('language') || row.get('lang')).toLowerCase().replaceAll('_', '-');
    const text = row.get('translation');
    const value = row.get('field_value') || row.get('trans_id');
    for (const kind of translatedKinds(row)) {
      if (!LANGUAGE.test(language) || text === '') return row.drop('translation with no valid language or text');
      if (!translations.has(language) && translations.size === MOST_LANGUAGES)
        return row.drop(`translation into a language beyond the first ${MOST_LANGUAGES}`);
      const own = getOrAdd(translations, language, () => ({
        stops: new Map(),
        routes: new Map(),
        headsigns: new Map(),
      }))[kind];
      if (row.get('record_id') !== '') {
        const key = kind === 'headsigns' ? headsignOf(row) : idIn(row, 'record_id', reader.ids[kind]);
        if (key) own.set(key, text);
        continue;
      }
      const keys = kind === 'headsigns' ? [value] : (byName[kind].get(value)?.map((record) => record.id) ?? []);
      // One that names its record wins over one that names a value.
      for (const key of keys) if (!own.has(key)) own.set(key, text);
    }
  });
  return translations;
}
