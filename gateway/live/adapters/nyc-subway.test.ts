import { expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { folderOf } from '../../testing/files';
import { editionFlags } from '../../testing/editions';
import { gtfsFiles } from '../../testing/gtfs';
import { realtimeMessage } from '../../testing/operators';
import { operator, serve } from '../../testing/serve';
import { zipOf } from '../../testing/zip';

const files = gtfsFiles([
  'A 10:05, B 10:15, C 10:50, D 10:55',
  'A 10:15, B 10:25, C 11:00, D 11:05',
  'A 10:40, B 10:50, C 11:25, D 11:30',
]);
for (const name of ['routes.txt', 'trips.txt']) files[name] = files[name].replaceAll('r1', 'L');
const train = (tripId, calls) => ({
  trip: { tripId, routeId: 'L' },
  stopTimeUpdate: calls.split(', ').map((call) => ({ stopId: call[0], arrival: { time: at(call.slice(2)) } })),
});
const subway = async (trains) =>
  serve(
    editionFlags('newyork', 'subway', files, {
      'subway-l': (await operator(() => realtimeMessage(at('10:00'), trains))).url,
    }),
  );

it('shows reported trains in place of those that set out within half an hour, to the end of the line', async () => {
  const gateway = await subway([
    train('060500_L..N', 'A 10:07, B 10:17, C 10:52, D 10:57'),
    train('064000_L..N', 'A 10:40, B 10:50, C 11:25, D 11:30'),
  ]);
  expect([await gateway.rows('A'), await gateway.rows('C')]).toEqual([
    ['10:07 live', '10:40'],
    ['10:52 live', '11:25'],
  ]);
  gateway.setClock('10:06');
  expect(await gateway.rows('C')).toEqual(['10:50', '11:00', '11:25']);
});

it('does not take an empty feed for a line with no trains', async () => {
  expect(await (await subway([])).rows('A')).toEqual(['10:05', '10:15', '10:40']);
});

it('asks once for the buses of every borough, with the key', async () => {
  const mirror = await operator(({ url }) =>
    url.endsWith('/tripUpdates?key=k') ? realtimeMessage(at('10:00'), [{ trip: { tripId: 't1' }, delay: 60 }]) : 404,
  );
  const folder = folderOf({ 'bus-bronx.zip': zipOf(files), 'bus-queens.zip': zipOf(files) });
  const gateway = await serve(['--edition', 'newyork', '--feeds', folder, '--mirror', mirror.url], '10:00', {
    env: { YALLEGA_MTA_BUS_KEY: 'k' },
  });
  expect([
    (await gateway.rows('3-A'))[0],
    (await gateway.rows('5-A'))[0],
    mirror.requests.filter(({ url }) => url.includes('tripUpdates')).length,
  ]).toEqual(['10:06 live', '10:06 live', 1]);
});
