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

/** The columns that define an id. Its spelling there is the one that counts. */
const DEFINING = `agency.agency_id stops.stop_id stops.zone_id routes.route_id trips.trip_id trips.shape_id
  calendar.service_id pathways.pathway_id fare_attributes.fare_id fare_media.fare_media_id stop_areas.area_id
  rider_categories.rider_category_id fare_products.fare_product_id route_networks.network_id
  timeframes.timeframe_group_id fare_leg_rules.leg_group_id`.split(/\s+/);

const columnsOf = (table) => table.split('\n')[0].split(',');

function respelt(files, file, column, spell = (id) => `${id}.0`) {
  const [header, ...rows] = files[file].split('\n');
  const at = columnsOf(header).indexOf(column);
  const saved = rows.map((row) => row.split(',').map((cell, index) => (cell && index === at ? spell(cell) : cell)));
  return { ...files, [file]: [header, ...saved].join('\n') };
}

const added = (files, rows) => ({
  ...files,
  ...Object.fromEntries(Object.entries(rows).map(([file, text]) => [file, `${files[file]}\n${text}`])),
});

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
      .filter((column) => /_id$|^parent_station$/.test(column) && !DEFINING.includes(file.replace('txt', column)))
      .map((column) => [file, column]),
  );
  let clean;

  it.each(references)('%s with %s saved as decimals reads as the clean feed, and says so', async (file, column) => {
    clean ??= await read(files);
    expect(clean.report).toBe('');
    expect(await read(respelt(files, file, column))).toEqual({
      ...clean,
      report: expect.stringMatching(/^repaired \d+ × .*saved as a [^\n]*$/),
    });
  });
});

it.each([
  ['10.0', '10'],
  ['10.00', '10'],
  ['0010', '10'],
  ['0010', '10.0'],
  ['10', '"10,0"'],
])('keeps the stop %s as it is defined, where stop times have %s', async (defined, written) => {
  const stops = respelt(timetable, 'stops.txt', 'stop_id', (id) => id.replace('10', defined));
  const { draft } = await read(respelt(stops, 'stop_times.txt', 'stop_id', (id) => id.replace('10', written)));
  expect(draft.trips[0].calls.map(({ stop }) => stop.id)).toEqual([defined, '21']);
});

it.each(['trip_id', 'stop_id'])('counts every stop time whose %s it repairs', async (column) => {
  const files = added(timetable, {
    'trips.txt': '5,7,300,Estación,',
    'stop_times.txt': '300,11:00:00,10,1\n300,11:10:00,21,2',
  });
  expect((await read(respelt(files, 'stop_times.txt', column))).report).toMatch(/^repaired 6 ×/);
});

it('finds the shape that a trip names as a decimal', async () => {
  expect((await read(timetable, '8.0')).shapes.get('8.0')).toHaveLength(2);
});

it('does not choose between two ids that a number could stand for', async () => {
  const files = added(timetable, { 'stops.txt': '010,Otra,43.26,-2.94,,,', 'stop_times.txt': '100,10:20:00,10.0,3' });
  expect((await read(files)).report).toBe('dropped 1 × stop time at an unknown stop (stop_times.txt line 6)');
});

describe('a feed that defines both spellings keeps apart', () => {
  it('its stops, zones and shapes', async () => {
    const { draft, shapes, report } = await read(
      added(
        { ...timetable, ...tickets },
        {
          'stops.txt': '10.0,Otra plaza,43.26,-2.94,,,2.0',
          'stop_times.txt': '200,10:40:00,10.0,3',
          'shapes.txt': '8.0,43.3,-2.9,1',
          'fare_rules.txt': '3,,1,2.0,',
        },
      ),
    );
    expect(draft.trips[1].calls.map(({ stop }) => `${stop.id} in ${stop.zone}`)).toEqual([
      '22 in 2',
      '10 in 1',
      '10.0 in 2.0',
    ]);
    expect(draft.fares.tickets[0].rules.map(([, , destination]) => destination)).toEqual(['2', '', '2.0']);
    expect([shapes.get('8').length, report]).toEqual([2, '']);
  });

  it('its fare products', async () => {
    const { draft } = await read(added({ ...timetable, ...products }, { 'fare_products.txt': '3.0,1,2,3.00,EUR' }));
    expect(draft.fares.products.prices.map(({ product }) => product)).toEqual(['3', '3.0']);
  });

  it('a station and its entrance', async () => {
    const { draft } = await read(
      added(timetable, {
        'stops.txt': '20.0,Ascensor,43.2601,-2.85,2,20,',
        'translations.txt': 'stops,stop_name,eu,Geltokia,20\nstops,stop_name,eu,Igogailua,20.0',
      }),
    );
    expect(draft.translations.get('eu').stops.get('20')).toBe('Geltokia');
  });
});
