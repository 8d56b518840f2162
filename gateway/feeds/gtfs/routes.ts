import type { DraftRoute } from '#transit/timetable/draft';
import { colorIn, labelIn } from './cells';
import type { Agency } from './agency';
import { idIn } from './ids';
import { modeOfRouteType } from './route-types';
import { readTable, type FeedReader } from './table';

const NIGHT_BUS = '705';

export async function readRoutes(reader: FeedReader, agencies: readonly Agency[]): Promise<Map<string, DraftRoute>> {
  const routes = new Map<string, DraftRoute>();
  const hasSeveral = agencies.some(({ name }) => name !== agencies[0].name);
  await readTable(reader, 'routes.txt', ['route_id'], (row) => {
    const id = row.get('route_id');
    reader.ids.routes.add(id);
    const number = labelIn(row, 'route_short_name');
    const mode = modeOfRouteType(parseInt(row.option('route_type'), 10));
    if (id === '') return row.drop('route with no id');
    if (routes.has(id)) return row.drop('route whose id was already used');
    if (!mode) row.repair('route of an unknown type, taken for a bus');
    const agencyId = idIn(row, 'agency_id', reader.ids.agencies);
    const agency = agencies.find((own) => own.id === agencyId) ?? (hasSeveral ? undefined : agencies[0]);
    if (!agency) row.repair('route of an unknown agency, credited to the feed');
    routes.set(id, {
      id,
      agency: agencyId || undefined,
      operator: hasSeveral ? agency?.name : undefined,
      phone: agency?.phone,
      number,
      name: row.get('route_long_name') || number || id,
      mode: mode ?? 'bus',
      color: colorIn(row, 'route_color'),
      isNight: row.option('route_type') === NIGHT_BUS,
    });
  });
  return routes;
}
