import { expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { gtfsFiles } from '../../testing/gtfs';
import { siriAnswer, siriEnvelope } from '../../testing/operators';
import { operator, serve, siriFlags } from '../../testing/serve';

const files = gtfsFiles(['A 10:10, B 10:20, C 10:30']);
const good = siriAnswer(at('10:00'), [{ time: at('10:12'), metres: 820 }]);

async function withSiri(answer) {
  const siri = await operator(answer);
  const gateway = await serve(siriFlags(files, siri.url));
  /** The board once the source has answered, however slow this machine is. */
  const settled = async (stop) => {
    await expect.poll(async () => (await gateway.board(stop)).liveState).not.toBe('pending');
    return gateway.board(stop);
  };
  return { ...gateway, siri, settled };
}

it('asks in SOAP by the stop’s code', async () => {
  const { siri, settled } = await withSiri(() => good);
  await settled('A');
  expect(siri.requests[0].headers).toMatchObject({
    soapaction: 'http://tempuri.org/ISIRI/GetStopMonitoring',
    'content-type': 'text/xml; charset=utf-8',
  });
  expect(siri.requests[0].body).toMatch(/RequestTimestamp>2027-01-13T09:00:00Z<.*version>1\.0<.*MonitoringRef>A</s);
});

it('gives live rows with distances and readable names, for lines without a timetable too', async () => {
  const buses = [
    { line: 'L056', time: at('10:12'), metres: 820, destination: 'PLAZA BIRIBILA' },
    { line: 'LE3', direction: 'Vuelta', time: at('10:01'), metres: -4, destination: 'LA PE&#209;A' },
    { line: 'LE3', direction: 'Vuelta', time: at('10:30') },
  ];
  const { arrivals } = await (await withSiri(() => siriAnswer(at('10:00'), buses))).settled('A');
  expect(arrivals.map((row) => [row.lineNumber, row.lineDir, row.status, row.distanceMeters])).toEqual([
    ['E3', 1, 'live', 0],
    ['56', 0, 'live', 820],
    ['E3', 1, 'live', undefined],
  ]);
  expect(arrivals.slice(0, 2).map(({ destination }) => destination)).toEqual(['La Peña', 'Plaza Circular']);
});

it('asks once for all the riders of a stop, and again after 20 s', async () => {
  const { siri, settled, setClock } = await withSiri(() => good);
  await Promise.all(Array.from({ length: 25 }, () => settled('A')));
  setClock('10:00:15');
  await settled('A');
  expect(siri.requests).toHaveLength(1);
  setClock('10:00:20');
  await settled('A');
  await expect.poll(() => siri.requests.length).toBe(2);
});

it('answers from the timetable while the source is slow, and takes its answer at the next refresh', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const gateway = await withSiri(() => held);
  expect([(await gateway.board('A')).liveState, await gateway.rows('A')]).toEqual(['pending', ['10:10']]);
  release(good);
  await expect.poll(() => gateway.rows('A')).toEqual(['10:12 live']);
  expect(gateway.siri.requests).toHaveLength(1);
});

it.each([
  ['an HTTP error', 500],
  ['a web page', '<html><body>Maintenance</body></html>'],
  ['bytes', Buffer.from([0, 60, 255, 1])],
  ['half an answer', good.slice(0, good.indexOf('</a:MonitoredStopVisits>'))],
  ['a refusal', siriEnvelope('<a:ServiceException><a:Notice>Parada no válida</a:Notice></a:ServiceException>')],
  ['a bus next year', siriAnswer(at('10:00'), [{ time: at('2028-01-13 10:00') }])],
  ['old data', siriAnswer(at('09:40'), [{ time: at('10:12') }])],
  ['data from the future', siriAnswer(at('11:00'), [{ time: at('11:12') }])],
])('falls back to the timetable, and says so, on %s', async (_, answer) => {
  const gateway = await withSiri(() => answer);
  expect([(await gateway.settled('A')).liveState, await gateway.rows('A')]).toEqual(['down', ['10:10']]);
});

it('ages a frozen answer that carries no time of its own', async () => {
  const gateway = await withSiri(() => siriAnswer(undefined, [{ time: at('10:12') }]));
  await gateway.settled('A');
  expect(await gateway.rows('A')).toEqual(['10:12 live']);
  gateway.setClock('10:06');
  expect([(await gateway.settled('A')).liveState, await gateway.rows('A')]).toEqual(['down', ['10:10']]);
});

it('spares a failing source for every stop, and comes back to it', async () => {
  let answer = 503;
  const gateway = await withSiri(() => answer);
  await gateway.settled('A');
  expect([(await gateway.board('B')).liveState, gateway.siri.requests.length]).toEqual(['down', 1]);
  answer = good;
  gateway.setClock('10:00:01');
  await expect.poll(() => gateway.rows('A')).toEqual(['10:12 live']);
});
