import { describe, expect, it } from 'vitest';
import { answer, near, plans, spread } from '../testing/plans';

const line = (number, ...trips) => trips.map((calls) => ({ calls, line: number }));
const best = (...question) => plans(...question)[0];

describe('a change', () => {
  const trips = [
    ...line('1', 'A 10:00, B 10:10'),
    ...line('2', ...[10, 11, 13, 14, 16].map((m) => `B 10:${m}, C 10:${m + 10}`)),
  ];

  it.each([
    ['takes a minute', [], {}, '10:11'],
    ['takes what the feed says', [['B', 'B', 180]], {}, '10:13'],
    ['takes no time if the feed says so', [['B', 'B', 0]], {}, '10:10'],
    ['takes four minutes when step-free', [['B', 'B', 0]], { stepFree: true }, '10:14'],
  ])('%s', (_, transfers, preferences, leaves) => {
    expect(best(spread(trips, { transfers }), 'A', 'C', '09:55', preferences)).toContain(`2: B ${leaves}`);
  });

  it('is not made where the feed forbids it', () => {
    expect(plans(spread(trips, { transfers: [['B', 'B', null]] }), 'A', 'C', '09:55')).toEqual([]);
  });

  it('is walked up to 400 m, or further where the feed lists it', () => {
    const apart = (metres, transfers = []) =>
      spread([...line('1', 'A 10:00, B 10:10'), ...line('2', 'X 10:16, C 10:30', 'X 10:20, C 10:35')], {
        stops: { X: near('B', metres) },
        transfers,
      });
    expect(best(apart(300), 'A', 'C', '09:55')).toBe('1: A 10:00 B 10:10, walk 5, 2: X 10:16 C 10:30');
    expect(best(apart(390), 'A', 'C', '09:55')).toBe('1: A 10:00 B 10:10, walk 7, 2: X 10:20 C 10:35');
    expect(best(apart(410), 'A', 'C', '09:55')).toBeUndefined();
    expect(best(apart(410, [['B', 'X', 60]]), 'A', 'C', 'by 11:00')).toContain('walk 7, 2: X 10:20');
  });

  it('is made where it needs no walk', () => {
    const network = spread(
      [...line('1', 'A 10:00, B 10:10, C 10:15, D 10:20'), ...line('2', 'X 10:20, C 10:25, Y 10:30, E 10:40')],
      {
        stops: { X: near('B', 200), Y: near('D', 200) },
      },
    );
    for (const when of ['09:55', 'by 11:00'])
      expect(plans(network, 'A', 'E', when)).toEqual(['1: A 10:00 C 10:15, 2: C 10:25 E 10:40']);
  });

  it('respects where nobody may get on or off', () => {
    const network = spread(['A 10:00, B 10:10 off-only, C 10:20 on-only, D 10:30']);
    expect([best(network, 'B', 'D', '09:55'), best(network, 'A', 'C', 'by 11:00')]).toEqual([undefined, undefined]);
  });
});

describe('staying on board', () => {
  const ring = (minute) => `A 10:${minute}, B 10:${minute + 5}, C 10:${minute + 10}, A 10:${minute + 15}`;

  it.each([
    [
      'the same line goes on',
      ['C 10:00, A 10:10', 'A 10:10:30, B 10:20'],
      '1: C 10:00 A 10:10, stay 1: A 10:10:30 B 10:20',
    ],
    [
      'a block goes on',
      [
        { calls: 'C 10:00, A 10:10', block: 'x' },
        { calls: 'A 10:15, B 10:20', block: 'x', line: '2' },
      ],
      '1: C 10:00 A 10:10, stay 2: A 10:15 B 10:20',
    ],
    ['the trip is a ring', [ring(10), ring(28)], '1: C 10:20 A 10:25, stay 1: A 10:28 B 10:33'],
  ])('where %s is two steps and no change', (_, trips, expected) => {
    for (const when of ['09:55', 'by 10:34']) {
      expect(best(spread(trips), 'C', 'B', when)).toBe(expected);
      expect(answer(spread(trips), 'C', 'B', when).routes[0].changes).toBe(0);
    }
  });

  it.each([
    ['another line', ['C 10:00, A 10:10', { calls: 'A 10:11, B 10:20', line: '2' }]],
    ['a longer wait', ['C 10:00, A 10:10', 'A 10:12, B 10:20']],
    [
      'another block',
      [
        { calls: 'C 10:00, A 10:10', block: 'x' },
        { calls: 'A 10:11, B 10:20', block: 'y' },
      ],
    ],
  ])('is not promised for %s', (_, trips) => {
    expect(answer(spread(trips), 'C', 'B', '09:55').routes[0].changes).toBe(1);
  });
});

describe('step-free', () => {
  const trips = [
    ...line('1', 'A 10:00, B 10:10, C 10:15'),
    ...line('2', 'B 10:20, D 10:30'),
    ...line('3', 'C 10:25, D 10:40'),
  ];
  const network = spread(trips, { stops: { B: { accessible: 'no' }, C: { accessible: 'yes' } } });

  it('rides through an inaccessible stop, and labels the unknown ones', () => {
    expect(best(network, 'A', 'D', '09:55')).toBe('1: A 10:00 B 10:10, 2: B 10:20 D 10:30');
    expect(plans(network, 'A', 'D', '09:55', { stepFree: true })).toEqual(['1: A 10:00 C 10:15, 3: C 10:25 D 10:40']);
    const [{ transitDetails }] = answer(network, 'A', 'D', '09:55', { stepFree: true }).routes[0].legs[0].steps;
    expect(transitDetails.stopDetails).toMatchObject({
      departureStop: { accessible: 'unknown' },
      arrivalStop: { accessible: 'yes' },
    });
  });

  it('neither boards nor alights at one', () => {
    expect(plans(network, 'B', 'D', '09:55', { stepFree: true })).toEqual([]);
    expect(plans(network, 'A', 'B', '09:55', { stepFree: true })).toEqual([]);
  });
});
