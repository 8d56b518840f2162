import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { metresBetween } from '#transit/geo';
import { at } from '#transit/testing/tiny';
import { fromIso } from '#transit/time/units';
import { editionFlags } from '../../testing/editions';
import { gtfsFiles } from '../../testing/gtfs';
import { feedMessage } from '../../testing/operators';
import { lacksRealFeeds, realFeed } from '../../testing/real-feeds';
import { operator, serve } from '../../testing/serve';
import { fromEd50Utm30 } from './ed50';

// From PROJ 9.9: cs2cs -f %.7f EPSG:23030 EPSG:4326
it.each([
  [505900, 4790100, 43.2618116, -2.9286189],
  [502000, 4792500, 43.283443, -2.9766628],
  [509000, 4787500, 43.238369, -2.8904658],
])('puts %i E, %i N within half a metre of where PROJ does', (east, north, lat, lng) => {
  expect(metresBetween(fromEd50Utm30(east, north), { lat, lng })).toBeLessThan(0.5);
});

const files = {
  ...gtfsFiles(['A 10:00, D 10:10, E 10:20', 'E 10:00, D 10:10, A 10:20']),
  'trips.txt': 'route_id,service_id,trip_id,direction_id\nr1,s1,t1,0\nr1,s1,t2,1\n',
};
/** Between D and E. */
const row = {
  Vehiculo: 701,
  lineIdPerm: 'r1',
  Ruta: 1,
  Viaje: 4,
  CoordX: 505900,
  CoordY: 4790100,
  Instante: '2027-01-13T09:59:50Z',
};
const rows = (...list) => JSON.stringify({ rows: list });

async function bilbobus(answer, { time, openFeed } = {}) {
  const council = await operator(answer);
  const sources = { 'bilbobus-positions': council.url };
  if (openFeed) sources['bilbobus-vehicles'] = (await operator(() => openFeed)).url;
  const gateway = await serve(editionFlags('bilbao', 'bilbobus', files, sources), time);
  const settled = () =>
    vi.waitFor(async () => {
      const line = await gateway.vehicles('56');
      expect(line.liveState).not.toBe('pending');
      return line;
    }, 5000);
  return { ...gateway, settled, asked: () => council.requests.map(({ url }) => url).sort() };
}
const outbound =
  (...list) =>
  ({ url }) =>
    url.endsWith('IDA') ? rows(...list) : rows();

it('asks for a line’s two ways when a rider looks, once in 20 seconds, and never for a board', async () => {
  const gateway = await bilbobus(outbound(row, { ...row, Vehiculo: 702, CoordX: 0, CoordY: 0 }, { Vehiculo: 703 }));
  expect([(await gateway.board('A')).liveState, gateway.asked()]).toEqual(['none', []]);
  expect((await gateway.settled()).vehicles).toMatchObject([
    { id: '701', lineDir: 0, measuredAt: '2027-01-13T08:59:50Z', progress: { stopCode: 'D', nextStopCode: 'E' } },
  ]);
  gateway.setClock('10:00:15');
  await gateway.settled();
  expect(gateway.asked()).toEqual(['/56/IDA', '/56/VLT']);
  gateway.setClock('10:00:20');
  await gateway.settled();
  await vi.waitFor(() => expect(gateway.asked()).toHaveLength(4));
});

it.each([
  ['2027-07-14T08:00:10Z', '2027-07-14T10:00:00.000Z', '2027-07-14T08:00:00Z'],
  ['2027-10-31T01:00:10Z', '2027-10-31T02:59:50Z', '2027-10-31T00:59:50Z'],
  ['2027-10-31T01:30:10Z', '2027-10-31T02:30:00Z', '2027-10-31T01:30:00Z'],
])('at %s reads %s as Madrid’s wall clock', async (now, Instante, measuredAt) => {
  const gateway = await bilbobus(outbound({ ...row, Instante }), { time: fromIso(now) });
  expect((await gateway.settled()).vehicles).toMatchObject([{ measuredAt }]);
});

it.each([503, rows(row)])('rider case 8: no bus is left after ten minutes of %s', async (later) => {
  let answer = rows(row);
  const gateway = await bilbobus(() => answer);
  expect((await gateway.settled()).vehicles).toHaveLength(1);
  answer = later;
  gateway.setClock('10:10');
  expect(await gateway.settled()).toMatchObject({ liveState: 'down', vehicles: [] });
});

it('draws no bus twice, and falls back on the open feed', async () => {
  const vehicle = { vehicle: { id: 'open' }, trip: { tripId: 't1' }, position: { latitude: 43.26, longitude: -2.93 } };
  const openFeed = feedMessage(at('10:00'), [{ vehicle }]);
  const [both, fallback] = await Promise.all(
    [outbound(row), () => 503].map((answer) => bilbobus(answer, { openFeed })),
  );
  await vi.waitFor(async () => expect((await both.settled()).vehicles).toMatchObject([{ id: '701' }]), 5000);
  expect((await fallback.settled()).vehicles).toMatchObject([{ id: 'open' }]);
});

const EMPTY = 'live/bilbobus/vehicle-positions-empty.pb';
describe.skipIf(lacksRealFeeds(EMPTY))('real feeds: Bilbobus’s empty positions', () => {
  it('are fresh, but no proof that no bus is out', async () => {
    const gateway = await bilbobus(() => 503, {
      time: fromIso('2024-10-03T10:52:31Z'),
      openFeed: readFileSync(realFeed(EMPTY)),
    });
    expect(await gateway.settled()).toMatchObject({ liveState: 'down', vehicles: [] });
    expect((await gateway.admin()).liveSources.at(-1)).toMatchObject({
      id: 'bilbobus-vehicles',
      state: 'ok',
      ageSeconds: 10,
    });
  });
});
