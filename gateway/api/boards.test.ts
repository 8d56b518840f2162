import { expect, it } from 'vitest';
import { boardsSchema, nearbySchema } from '#contracts/arrivals';
import { gtfsFiles } from '../testing/gtfs';
import { gtfsFlags, serve } from '../testing/serve';

const start = () => serve(gtfsFlags(gtfsFiles(['A 10:05, B 10:10, C 10:15', 'A 10:35, B 10:40, C 10:45'])));

it('gives several stops’ boards as each gives its own, and names a code that it lacks', async () => {
  const { get, board } = await start();
  const { stops, notFound } = boardsSchema.parse(await get('/v1/arrivals?stops=B,%20A,nope,B,'));
  expect(stops).toMatchObject([
    { stopCode: 'B', name: 'Peña B', arrivals: (await board('B', '')).arrivals },
    { stopCode: 'A', name: 'Peña A', arrivals: (await board('A', '')).arrivals },
  ]);
  expect(notFound).toEqual(['nope']);
});

it('gives the stops around a point, nearest first', async () => {
  const { get } = await start();
  const around = async (query) =>
    nearbySchema
      .parse(await get(`/v1/nearby?${query}`))
      .stops.map((stop) => [stop.stopCode, stop.distanceMeters, stop.arrivals.length]);
  expect(await around('lat=43.26&lng=-2.945')).toEqual([
    ['B', 97, 2],
    ['A', 405, 2],
  ]);
  expect(await around('lat=43.26&lng=-2.945&radius=100')).toEqual([['B', 97, 2]]);
  expect(await around('lat=0&lng=0')).toEqual([]);
});

it('narrows a board to one line and direction', async () => {
  const { board } = await start();
  const counts = await Promise.all(
    ['0', '1'].map(async (dir) => (await board('A', `line=56&dir=${dir}&limit=9`)).arrivals.length),
  );
  expect(counts).toEqual([2, 0]);
});

it('names the cause of a bad request', async () => {
  const { url } = await start();
  for (const [path, status, cause] of [
    ['arrivals', 400, 'stop codes'],
    ['arrivals?stops=,', 400, 'stop codes'],
    [`arrivals?stops=${'A,'.repeat(21)}`, 400, 'at most 20 stops'],
    ['arrivals?stops=nope', 404, 'no stop nope'],
    ['nearby?lat=43.26', 400, 'lng'],
    ['nearby?lat=43.26&lng=-2.95&radius=5001', 400, 'radius'],
    ['stops/A/arrivals?line=99', 404, 'no line 99'],
  ]) {
    const response = await fetch(`${url}/v1/${path}`);
    expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(cause)]);
  }
});
