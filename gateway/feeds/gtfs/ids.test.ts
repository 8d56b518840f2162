import { describe, expect, it } from 'vitest';
import { describeFinding, readGtfs } from '.';
import { tempFile } from '../../testing/files';
import { gtfsFiles } from '../../testing/gtfs';
import { zipOf } from '../../testing/zip';

const timetable = {
  'agency.txt': `agency_id,agency_name,agency_url,agency_timezone
1,Norte,https://example.org,Europe/Madrid
2,Sur,https://example.org,Europe/Madrid`,
  'stops.txt': `stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station,zone_id
10,Plaza,43.26,-2.95,,,1
20,Estación,43.26,-2.85,1,,
21,Estación,43.26,-2.85,,20,2
22,Estación,43.26018,-2.85,,20,2
23,Entrada,43.2601,-2.85,2,20,
24,Andén,43.26018,-2.85,4,22,`,
  'routes.txt': 'route_id,agency_id,route_long_name,route_type\n5,1,Costa,3\n6,2,Monte,3',
  'calendar.txt': gtfsFiles([])['calendar.txt'].replace('s1', '7'),
  'trips.txt': 'route_id,service_id,trip_id,trip_headsign,shape_id\n5,7,100,Estación,8\n6,7,200,Plaza,',
  'stop_times.txt': `trip_id,departure_time,stop_id,stop_sequence
100,10:00:00,10,1
100,10:10:00,21,2
200,10:20:00,22,1
200,10:30:00,10,2`,
  'frequencies.txt': 'trip_id,start_time,end_time,headway_secs\n200,10:20:00,12:00:00,600',
  'shapes.txt': 'shape_id,shape_pt_lat,shape_pt_lon,shape_pt_sequence\n8,43.26,-2.95,1\n8,43.26,-2.85,2',
  'transfers.txt': `from_stop_id,to_stop_id,from_route_id,to_route_id,from_trip_id,to_trip_id,transfer_type
20,20,5,6,,,1
,,,,100,200,4`,
  'pathways.txt': 'pathway_id,from_stop_id,to_stop_id,pathway_mode,traversal_time\na,21,24,2,90\nb,23,22,1,60',
  'translations.txt': `table_name,field_name,language,translation,record_id
stops,stop_name,eu,Enparantza,10
routes,route_long_name,eu,Kostaldea,5
trips,trip_headsign,eu,Geltokia,100`,
};
const tickets = {
  'fare_attributes.txt': 'fare_id,price,currency_type,agency_id\n3,1.50,EUR,1',
  'fare_rules.txt': 'fare_id,route_id,origin_id,destination_id,contains_id\n3,5,1,2,\n3,,,,1',
};
const products = {
  'fare_media.txt': 'fare_media_id,fare_media_type\n1,2',
  'rider_categories.txt': 'rider_category_id,is_default_fare_category\n2,1',
  'fare_products.txt': 'fare_product_id,fare_media_id,rider_category_id,amount,currency\n3,1,2,1.50,EUR',
  'stop_areas.txt': 'area_id,stop_id\n4,10',
  'route_networks.txt': 'network_id,route_id\n9,5',
  'timeframes.txt': 'timeframe_group_id,service_id\n11,7',
  'fare_leg_rules.txt': `leg_group_id,network_id,from_area_id,to_area_id,from_timeframe_group_id,fare_product_id
12,9,4,4,11,3`,
  'fare_leg_join_rules.txt': 'from_network_id,to_network_id,from_stop_id,to_stop_id\n9,9,21,22',
  'fare_transfer_rules.txt': 'from_leg_group_id,to_leg_group_id,fare_product_id,fare_transfer_type\n12,12,3,0',
};

/** The tables that define these are the spelling that counts. */
const DEFINED = { agency_id: 'agency', stop_id: 'stops', route_id: 'routes', trip_id: 'trips', service_id: 'calendar' };

const columnsOf = (table) => table.split('\n')[0].split(',');

function withDecimals(files, file, column) {
  const [header, ...rows] = files[file].split('\n');
  const at = columnsOf(header).indexOf(column);
  const saved = rows.map((row) => row.split(',').map((cell, index) => (cell && index === at ? `${cell}.0` : cell)));
  return { ...files, [file]: [header, ...saved].join('\n') };
}

async function read(files, shapeId = '8') {
  const { draft, findings, readShapes } = await readGtfs(tempFile(zipOf(files)));
  const shapes = await readShapes(new Set([shapeId]));
  return { draft, shapes: shapes.byId, report: [...findings, ...shapes.findings].map(describeFinding).join('\n') };
}

describe.each([
  ['a timetable and its tickets', { ...timetable, ...tickets }, { ...timetable, ...tickets }],
  ['fare products', { ...timetable, ...products }, products],
])('in %s', (_, files, changed) => {
  const references = Object.keys(changed).flatMap((file) =>
    columnsOf(files[file])
      .filter((column) => /_id$|^parent_station$/.test(column) && `${DEFINED[column]}.txt` !== file)
      .filter((column) => !['pathways.txt pathway_id', 'trips.txt shape_id'].includes(`${file} ${column}`))
      .map((column) => [file, column]),
  );

  let clean;

  it.each(references)('%s with %s saved as decimals reads as the clean feed, and says so', async (file, column) => {
    clean ??= await read(files);
    expect(clean.report).toBe('');
    expect(await read(withDecimals(files, file, column))).toEqual({
      ...clean,
      report: expect.stringMatching(/^repaired \d+ × .*saved as a decimal[^\n]*$/),
    });
  });
});

it('keeps an id as the table that defines it spells it', async () => {
  const { draft } = await read(withDecimals(timetable, 'stops.txt', 'stop_id'));
  expect(draft.trips[0].calls.map(({ stop }) => [stop.id, stop.parent?.id])).toEqual([
    ['10.0', undefined],
    ['21.0', '20.0'],
  ]);
});

it('finds the shape that a trip names as a decimal', async () => {
  expect((await read(timetable, '8.0')).shapes.get('8.0')).toHaveLength(2);
});

it('keeps apart two ids that a feed defines in both spellings', async () => {
  const { draft, shapes } = await read({
    ...timetable,
    'shapes.txt': `${timetable['shapes.txt']}\n8.0,43.3,-2.9,1`,
    'stops.txt': `${timetable['stops.txt']}\n10.0,Otra plaza,43.26,-2.94,,,`,
    'stop_times.txt': timetable['stop_times.txt'].replace('10:30:00,10', '10:30:00,10.0'),
  });
  expect([draft.trips[0].calls[0].stop.name, draft.trips[1].calls[1].stop.name]).toEqual(['Plaza', 'Otra plaza']);
  expect(shapes.get('8')).toHaveLength(2);
});
