import { describe, expect, it } from 'vitest';
import { weekOfDepartures } from '#transit/arrivals/line-timetable';
import { describeDirections } from '#transit/catalog/lines';
import { tiny } from '#transit/testing/tiny';
import { fromIso, fromIsoDate, toIsoDate } from '#transit/time/units';
import { localDay } from '#transit/time/zone';
import { lettersFor } from './letters';
import { openingDay } from './opening-day';

const weekAt = (network, firstDay, itineraryCode?) =>
  weekOfDepartures(network, { line: 0, direction: 0, station: network.findStation('A'), firstDay, itineraryCode });

describe('the day on which a timetable opens', () => {
  const nights = (...calls) => tiny(calls.map((own) => ({ calls: own, days: 'fri sat' })));
  const underTheEvening = nights('A 23:30, B 23:50', 'A 26:30, B 26:50');
  const underTheMorning = tiny([{ calls: 'A 01:30, B 01:50', days: 'sat sun' }]);
  const daytime = tiny(['A 07:00, B 07:20', 'A 24:10, B 24:30']);

  it.each([
    ['Saturday’s night, at 00:18 on Sunday', underTheEvening, true, '2027-01-17T00:18', '2027-01-16'],
    ['Friday’s night, at 00:18 on Saturday', underTheEvening, true, '2027-01-16T00:18', '2027-01-15'],
    ['the coming night, once the last has ended', underTheEvening, true, '2027-01-16T03:00', '2027-01-16'],
    ['tomorrow, if the feed writes tonight there', underTheMorning, true, '2027-01-16T23:00', '2027-01-17'],
    ['today, on a night with no service', underTheMorning, true, '2027-01-13T23:00', '2027-01-13'],
    ['yesterday, for a day line’s last bus', daytime, false, '2027-01-14T00:05', '2027-01-13'],
    ['today, once that bus has left', daytime, false, '2027-01-14T00:15', '2027-01-14'],
  ])('is %s', (_, network, isNocturnal, time, expected) => {
    const now = fromIso(`${time}:00+01:00`);
    const week = weekAt(network, localDay(now, network.timeZone) - 1);
    expect(toIsoDate(openingDay(week, now, isNocturnal))).toBe(expected);
  });
});

it('gives a branch its own departures alone', () => {
  const network = tiny(['A 08:00, B 08:10, C 08:20', 'A 08:30, B 08:40, C 08:50', 'A 08:45, B 08:55, D 09:05']);
  const [{ branches }] = describeDirections(network, 0);
  const destinations = (code?) =>
    weekAt(network, fromIsoDate('2027-01-13'), code).days[0].departures.map(({ destination }) => destination);
  expect([destinations(), destinations(branches[0].itineraryCode)]).toEqual([['C', 'C', 'D'], ['D']]);
});

it('gives a destination one letter, on every day and line', () => {
  const way = (destination, ...days) => ({
    destination,
    week: { days: days.map((ends) => ({ departures: [...ends].map((end) => ({ destination: end })) })) },
  });
  expect([...lettersFor([way('C', 'CED', 'CD'), way('E', 'EEF', 'C')])].join(' ')).toBe('C,a D,b E,c F,d');
});
