import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tinyDraft } from '../testing/tiny';
import { buildTimetable } from '../timetable/build';
import { readPack } from './read';
import { writePack } from './write';

const timetableOf = (...drafts) =>
  buildTimetable(
    drafts.map((draft, feed) => ({
      id: `feed-${feed}`,
      prefix: feed === 0 ? '' : '2',
      draft,
      holidays: [{ date: '12-25' }],
    })),
    [
      {
        line: [
          { lat: 43.25, lng: -2.9412 },
          { lat: 43.27, lng: -2.94 },
        ],
        crossings: [1],
      },
    ],
  ).timetable;

/** One of everything that a pack can hold. */
function sample() {
  const draft = tinyDraft(
    [
      { calls: 'A 10:00, B ?, C 10:10:30, A 10:20', days: 'mon wed -2027-01-11 +2027-01-16', headsign: 'Peña' },
      { calls: 'A 25:30, B 25:34 off-only, C 25:41', line: 'G1', block: 'b' },
      {
        calls: 'C 07:00, B 07:05',
        direction: 1,
        headways: [{ from: 25_200, until: 28_800, every: 600, exact: false }],
      },
    ],
    {
      stops: {
        A: { code: '7309', zone: '1', accessible: 'yes' },
        B: { parent: 'S', platform: '2', sign: 'Uptown', accessible: 'no' },
      },
    },
  );
  draft.trips[0].calls[2].headsign = 'Centro';
  draft.trips[1].calls[0].arrival -= 45;
  const timetable = timetableOf(draft, tinyDraft(['A 08:00, D 08:30']));
  return {
    ...timetable,
    transfers: [
      [0, 1, 120],
      [2, 0, -1],
    ],
  };
}

it('gives back the timetable that it was given', () => {
  expect(readPack(writePack(sample()))).toEqual(sample());
});

it('does so for any timetable', () => {
  const call = fc.tuple(fc.constantFrom(...'ABCDE'), fc.integer({ min: 1, max: 900 }), fc.boolean());
  const trip = fc.record({
    start: fc.integer({ min: 0, max: 100_000 }),
    calls: fc.array(call, { minLength: 2, maxLength: 6 }),
    line: fc.constantFrom('1', '01', 'Ñ'),
    days: fc.constantFrom('all', 'sat sun', 'mon +2026-12-01'),
  });
  const clockOf = (time) =>
    [
      Math.floor(time / 3600),
      ...[Math.floor(time / 60) % 60, time % 60].map((part) => String(part).padStart(2, '0')),
    ].join(':');
  const degrees = fc.double({ min: -89, max: 89, noNaN: true }).filter((value) => Math.abs(value) > 0.001);
  const property = fc.property(fc.array(trip, { minLength: 1, maxLength: 12 }), degrees, degrees, (trips, lat, lng) => {
    const specs = trips.map(({ start, calls, ...rest }) => ({
      ...rest,
      calls: calls
        .map(([stop, hop, boards]) => `${stop} ${clockOf((start += hop))}${boards ? '' : ' off-only'}`)
        .join(', '),
    }));
    const timetable = timetableOf(tinyDraft(specs, { stops: { A: { lat, lng } } }));
    expect(readPack(writePack(timetable))).toEqual(timetable);
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

it('refuses a pack that is cut anywhere, or has any byte changed', () => {
  const pack = writePack(sample());
  const problemOf = (bytes) => {
    try {
      readPack(bytes);
    } catch (error) {
      return error.problem;
    }
  };
  expect(new Set(Array.from(pack, (_, at) => problemOf(pack.subarray(0, at))))).toEqual(new Set(['torn']));
  const changed = Array.from(pack, (byte, at) => problemOf(pack.with(at, byte ^ 4)));
  expect(changed).toEqual(changed.map((_, at) => (at < 8 ? 'unknown' : 'torn')));
});
