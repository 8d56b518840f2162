// Faults that riders have met in other apps, from the feed's files to the HTTP answer.
// Case 8 is with the polled source, 12 with the search, and 10, 14 and 16 with the browser tests.
import { expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { tempFile } from './testing/files';
import { gtfsFiles } from './testing/gtfs';
import { realtimeMessage, siriAnswer } from './testing/operators';
import { gtfsFlags, operator, serve, siriFlags } from './testing/serve';

const withUpdates = (trips, time, updates) =>
  serve(
    [...gtfsFlags(gtfsFiles(trips)), '--realtime', tempFile(realtimeMessage(at(time), updates), 'updates.pb')],
    time,
  );

it('rider case 1: a Friday trip at 25:30 leaves on Saturday at 01:30', async () => {
  const gateway = await serve(gtfsFlags(gtfsFiles(['A 25:30, B 25:40'], { weekdays: '0000100' })), '2027-01-16 01:00');
  expect((await gateway.board('A')).arrivals.map(({ time }) => time)).toEqual(['2027-01-16T00:30:00Z']);
  gateway.setClock('2027-01-15 01:00');
  expect(await gateway.rows('A')).toEqual([]);
});

it('rider case 2: on the days the clocks change, times count from noon minus twelve hours', async () => {
  const gateway = await serve(gtfsFlags(gtfsFiles(['A 08:00, B 08:10', 'C 00:30, D 00:40'])));
  const next = async (stop, instant) => (await gateway.board(stop, `limit=1&at=${instant}`)).arrivals[0].time;
  expect(await next('A', '2027-03-28T00:00:00Z')).toBe('2027-03-28T06:00:00Z');
  expect(await next('A', '2027-10-31T00:00:00Z')).toBe('2027-10-31T07:00:00Z');
  expect(await next('C', '2027-03-27T20:00:00Z')).toBe('2027-03-27T22:30:00Z');
});

it('rider case 3: a delay at a loop’s second visit leaves the first alone', async () => {
  const update = {
    trip: { tripId: 't1' },
    stopTimeUpdate: [{ stopSequence: 4, stopId: 'B', arrival: { delay: 300 } }],
  };
  const gateway = await withUpdates(['A 10:00, B 10:10, C 10:20, B 10:30, D 10:40'], '10:00', [update]);
  expect(await gateway.rows('B')).toEqual(['10:10', '10:35 live']);
});

it.each([
  ['', ['~07:15', '~07:25', '~07:35', '~07:45', '~07:55']],
  ['1', ['07:15', '07:25', '07:35', '07:45', '07:55']],
])('rider case 4: frequencies with exact_times "%s"', async (exact, expected) => {
  const frequencies = `trip_id,start_time,end_time,headway_secs,exact_times\nt1,07:00:00,08:00:00,600,${exact}\n`;
  const gateway = await serve(
    gtfsFlags({ ...gtfsFiles(['A 12:00, B 12:05, C 12:10']), 'frequencies.txt': frequencies }),
    '07:12',
  );
  expect(await gateway.rows('B')).toEqual(expected);
});

it('rider case 5: a blank time is interpolated, and marked', async () => {
  const gateway = await serve(gtfsFlags(gtfsFiles(['A 10:00, B ?, C 10:10'])));
  expect([await gateway.rows('A'), await gateway.rows('B')]).toEqual([['10:00'], ['~10:05']]);
});

it('rider case 6: the last stop lists no departure, and says that the line ends', async () => {
  const gateway = await serve(gtfsFlags(gtfsFiles(['A 10:00, B 10:10, C 10:20'])));
  expect(await gateway.board('C')).toMatchObject({ arrivals: [], notices: [{ kind: 'terminus' }] });
});

it('rider case 7: skipped stops and cancelled trips keep their rows, marked', async () => {
  const skipped = [3, 4].map((stopSequence) => ({ stopSequence, scheduleRelationship: 'SKIPPED' }));
  const gateway = await withUpdates(
    ['A 10:00, B 10:10, C 10:20, D 10:30', 'A 10:15, B 10:25, C 10:35, D 10:45'],
    '09:58',
    [{ trip: { tripId: 't1' }, stopTimeUpdate: skipped }, { trip: { tripId: 't2', scheduleRelationship: 'CANCELED' } }],
  );
  expect(await gateway.rows('A')).toEqual(['10:00', '10:15 cancelled']);
  expect(await gateway.rows('C')).toEqual(['10:20 cancelled', '10:35 cancelled']);
});

it('rider case 9: a delay passes a skipped stop, and ends at NO_DATA', async () => {
  const stopTimeUpdate = [
    { stopSequence: 2, departure: { delay: 300 } },
    { stopSequence: 3, scheduleRelationship: 'SKIPPED' },
    { stopSequence: 5, scheduleRelationship: 'NO_DATA' },
  ];
  // It goes on past the sixth stop, so that the sixth has a departure to look at.
  const trip = 'A 10:00, B 10:10, C 10:20, D 10:30, E 10:40, F 10:50, A 11:00';
  const gateway = await withUpdates([trip], '10:05', [{ trip: { tripId: 't1' }, stopTimeUpdate }]);
  const rows = await Promise.all([...'BCDEF'].map(gateway.rows));
  expect(rows.flat()).toEqual(['10:15 live', '10:20 cancelled', '10:35 live', '10:40', '10:50']);
});

it('rider case 11: an expired timetable says so, and the log warned a week ahead', async () => {
  const flags = gtfsFlags(gtfsFiles(['A 10:00, B 10:10'], { until: '20270114' }));
  const warnings = ({ log }) => log.filter((line) => line.startsWith('Warning'));
  expect(warnings(await serve(flags, '2027-01-06 09:00'))).toEqual([]);
  const gateway = await serve(flags, '2027-01-07 09:00');
  expect(warnings(gateway)).toEqual(['Warning: the timetable of Tiny Bus ends on 2027-01-14, in 7 days.']);

  gateway.setClock('2027-01-15 09:00');
  expect(await gateway.rows('A')).toEqual(['~10:00']);
  expect((await gateway.board('A')).notices).toEqual([{ kind: 'expired', lastDay: '2027-01-14' }]);
});

it('rider case 18: stop predictions replace the timetable, and an early bus does not come back', async () => {
  let answer;
  const siri = await operator(() => answer);
  const gateway = await serve(
    siriFlags(gtfsFiles(['A 10:00, B 11:00', 'A 10:15, B 11:15', 'A 10:30, B 11:30']), siri.url),
  );
  const rowsWhen = async (time, predicted) => {
    answer = siriAnswer(
      at(time),
      predicted.map((due) => ({ time: at(due) })),
    );
    gateway.setClock(time);
    await expect.poll(async () => (await gateway.board('A')).liveState).toBe('ok');
    return gateway.rows('A');
  };
  expect(await rowsWhen('10:03', ['10:07', '10:16'])).toEqual(['10:07 live', '10:16 live', '10:30']);
  expect(await rowsWhen('10:11', ['10:12'])).toEqual(['10:12 live', '10:30']);
  expect(await rowsWhen('10:13', [])).toEqual(['10:30']);
});
