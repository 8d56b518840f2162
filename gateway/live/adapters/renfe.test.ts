import { describe, expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { fromIso } from '#transit/time/units';
import { editionFlags } from '../../testing/editions';
import { gtfsFiles } from '../../testing/gtfs';
import { realtimeMessage } from '../../testing/operators';
import { lacksRealFeeds, realFeed } from '../../testing/real-feeds';
import { operator, serve } from '../../testing/serve';

/** Bilbao's C3 and its replacement bus, a C3 of Madrid, and León's C4, which has Bilbao's area. Padded, as Renfe's is. */
const national = {
  ...gtfsFiles([]),
  'calendar.txt': gtfsFiles([])['calendar.txt'].replace('20261101', '20250101'),
  'stops.txt':
    'stop_id,stop_name,stop_lat,stop_lon   \n13111,Ollargan  ,43.24,-2.91\n13121,Abando,43.26,-2.93\n05700,León,42.6,-5.57\n05701,Guardo,42.8,-4.85\n',
  'routes.txt':
    'route_id,route_short_name,route_long_name,route_type\n60T0006C3  ,C3  ,Orduña    -Abando  ,2\n60T0030C3,C3,Bus,3\n10T0007C3,C3,Aranjuez,2\n60T0021C4,C4,León,2\n',
  'trips.txt':
    'route_id,service_id,trip_id\n60T0006C3,s1,6016L35866C3  \n60T0030C3,s1,bus\n10T0007C3,s1,madrid\n60T0021C4,s1,leon\n',
  'stop_times.txt': `trip_id,departure_time,stop_id,stop_sequence\n${[
    ['6016L35866C3', '19:08', 13111, 13121],
    ['bus', '20:00', 13111, 13121],
    ['madrid', '19:20', 13111, 13121],
    ['leon', '19:00', '05700', '05701'],
  ]
    .map(([trip, time, from, to]) => `${trip},${time}:10,${from},1\n${trip},20:30:00,${to},2\n`)
    .join('')}`,
};
const bilbao = (source, time) =>
  serve(editionFlags('bilbao', 'cercanias', national, { 'cercanias-trips': source }), time);

it('keeps the city’s own lines, and takes other areas’ trains for no fault', async () => {
  const gateway = await bilbao(
    (await operator(() => realtimeMessage(at('19:00'), [{ trip: { tripId: '1016L1C3' }, delay: 60 }]))).url,
    '19:00',
  );
  const { arrivals, liveState } = await gateway.board('6-13111', 'limit=2');
  expect([liveState, ...arrivals.map((row) => row.lineCode)]).toEqual(['ok', '6-C3', '6-C3bus']);
  expect([(await gateway.get('/v1/lines/6-C3')).name, (await gateway.get('/v1/lines/6-C4')).error.code]).toEqual([
    'Orduña - Abando',
    'line_not_found',
  ]);
});

describe.skipIf(lacksRealFeeds('live/renfe/trip-updates.pb'))('real feeds: Renfe’s capture of all Spain', () => {
  it('delays a train of Bilbao', async () => {
    const gateway = await bilbao(realFeed('live/renfe/trip-updates.pb'), fromIso('2025-10-13T17:10:01Z'));
    expect((await gateway.board('6-13111')).arrivals[0]).toMatchObject({
      status: 'live',
      scheduledTime: '2025-10-13T17:08:10Z',
      time: '2025-10-13T17:11:10Z',
    });
  });
});
