import { expect, it } from 'vitest';
import { fromIso, HOUR, toIso } from '#transit/time/units';
import { isFor, leadsFor, reminderOf, usualChance, usualLead } from './chances';

const time = fromIso('2027-03-26T08:10:00+01:00');
const chance = { stopCode: 'A', lineCode: '56', lineDir: 0, runId: 'first', time };
const set = (choice, now) => reminderOf({ ...chance, walk: 300 }, choice, now, 'Europe/Madrid');

it('offers only moments that are still to come, and the walk first', () => {
  expect(leadsFor(chance, time - 240)).toEqual([1, 2]);
  expect(leadsFor(chance, time - 30)).toEqual([]);
  const usual = (walk, left) => usualLead(leadsFor({ ...chance, walk }, time - left));
  expect([usual(undefined, HOUR), usual(300, HOUR), usual(300, 280)]).toEqual([5, 'walk', 2]);
  expect(set({ lead: 'walk' }, 0)).toMatchObject({ purpose: 'walk', leadSeconds: 420, time, runId: 'first' });
});

it('starts from the first departure that is worth a reminder', () => {
  const chances = [120, 330, 600, 900].map((left) => ({ ...chance, time: time + left }));
  expect(usualChance(chances, time)).toBe(chances[2]);
});

it('repeats from the first day that can still be warned of, across a change of clocks', () => {
  const first = (now) => toIso(set({ lead: 5, repeat: { weekdays: [1, 5], clock: 8 * HOUR + 600 } }, now).time);
  expect([first(time - 360), first(time - 240)]).toEqual(['2027-03-26T07:10:00Z', '2027-03-29T06:10:00Z']);
});

it('knows its departure by its run or, with none, by its time', () => {
  const reminder = set({ lead: 5 }, 0);
  const others = [
    { time: time + 900 },
    { runId: undefined, time: time + 60 },
    { runId: 'next' },
    { runId: undefined, time: time + 300 },
    { lineDir: 1 },
  ];
  expect(others.map((other) => isFor(reminder, { ...chance, ...other }))).toEqual([true, true, false, false, false]);
});
