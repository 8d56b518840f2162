import type { Mode } from '#contracts/common';
import type { DraftRoute } from '#transit/timetable/draft';
import { readTable, type FeedReader } from './table';

/** The basic route types, and the hundreds of the extended ones. */
const ROUTE_TYPES: [Mode, number[]][] = [
  ['tram', [0, 5, 900]],
  ['subway', [1, 12, 400, 500, 600]],
  ['train', [2, 100, 300]],
  ['bus', [3, 11, 200, 700, 800, 1500]],
  ['ferry', [4, 1000, 1200]],
  ['funicular', [6, 7, 1300, 1400]],
];
const NIGHT_BUS = '705';

function modeOf(text: string): Mode | undefined {
  const type = parseInt(text, 10);
  return ROUTE_TYPES.find(([, types]) => types.includes(type < 100 ? type : type - (type % 100)))?.[0];
}

export async function readRoutes(reader: FeedReader): Promise<Map<string, DraftRoute>> {
  const routes = new Map<string, DraftRoute>();
  await readTable(reader, 'routes.txt', ['route_id'], (row) => {
    const [id, number, mode] = [row.get('route_id'), row.get('route_short_name'), modeOf(row.option('route_type'))];
    if (id === '') return row.drop('route with no id');
    if (routes.has(id)) return row.drop('route whose id was already used');
    if (!mode) row.repair('route of an unknown type, taken for a bus');
    routes.set(id, {
      id,
      number,
      name: row.get('route_long_name') || number || id,
      mode: mode ?? 'bus',
      color: /^#?([\da-f]{6})$/i.exec(row.get('route_color'))?.[1],
      isNight: row.option('route_type') === NIGHT_BUS,
    });
  });
  return routes;
}
