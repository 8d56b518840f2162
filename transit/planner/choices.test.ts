import { describe, expect, it } from 'vitest';
import { createPlanner } from '.';
import { answer, near, plans, requestOf, spread, told } from '../testing/plans';
import { at, clock } from '../testing/tiny';
import { cardsOf, headwayOf } from './cards';
import { legTimes, ridesOf } from './legs';

const line = (number, ...trips) => trips.map((calls) => ({ calls, line: number }));
const ridesIn = (route) => ridesOf(route.legs[0].steps);

describe('a longer walk than the rider prefers', () => {
  const network = (late) =>
    spread([...line('1', `A 10:40, C ${late}`), ...line('2', 'B 10:30, C 10:50')], { stops: { B: near('A', 1500) } });

  it('is offered too where it saves over 15 minutes, and says how far it is', () => {
    const { routes } = answer(network('11:06'), 'A', 'C', '10:00');
    expect(routes.map((route) => [told(route), route.longWalkMeters])).toEqual([
      ['walk 26, 2: B 10:30 C 10:50', 1950],
      ['1: A 10:40 C 11:06', undefined],
    ]);
    expect(plans(network('11:05'), 'A', 'C', '10:00')).toEqual(['1: A 10:40 C 11:05']);
  });

  it('is not under the released limit, nor beyond 3 km', () => {
    expect(plans(network('12:00'), 'A', 'C', '10:00', { longestWalkMeters: 800 })).toHaveLength(1);
    expect(plans(network('12:00'), near('A', -900), 'C', '09:30', { preferredWalkMeters: 1000 })).toEqual([
      'walk 16, 1: A 10:40 C 12:00',
    ]);
  });

  it('leaves no route with more changes than its own labelled as having the fewest', () => {
    const trips = ['A 11:00, D 11:10', 'D 11:15, E 11:20', 'E 11:25, C 11:30', 'D 11:16, C 11:35', 'B 10:30, C 10:50'];
    const numbered = trips.flatMap((calls, number) => line(`${number + 1}`, calls));
    const labelled = (preferences) =>
      answer(spread(numbered, { stops: { B: near('A', 1500) } }), 'A', 'C', '10:00', preferences)
        .routes.filter(({ routeLabels }) => routeLabels.includes('FEWEST_CHANGES'))
        .map(({ changes }) => changes);
    expect([labelled({}), labelled({ longestWalkMeters: 800 })]).toEqual([[], [1]]);
  });

  it('spares a night’s wait, also when arriving by a time', () => {
    const night = spread(
      [...line('1', 'A 22:00, C 22:30', 'A 07:00, C 07:30'), ...line('2', 'B 23:30, C 23:50', 'B 05:00, C 05:20')],
      { stops: { B: near('A', 1500) } },
    );
    expect([plans(night, 'A', 'C', '23:00')[0], plans(night, 'A', 'C', 'by 05:45')[0]]).toEqual([
      'walk 26, 2: B 23:30 C 23:50',
      'walk 26, 2: B 05:00 C 05:20',
    ]);
  });
});

it('honours allowedTravelModes', () => {
  const network = spread(['A 10:00, B 10:30', { calls: 'A 10:00, B 10:10', line: 'M', route: { mode: 'subway' } }]);
  expect(plans(network, 'A', 'B', '09:55', { allowedTravelModes: ['BUS'] })).toEqual(['1: A 10:00 B 10:30']);
  expect(plans(network, 'A', 'B', '09:55', { allowedTravelModes: ['BUS'], transportTypes: ['SUBWAY'] })).toEqual([]);
});

function cards(network, from, to, wishes = {}, preferences = {}) {
  const offers = answer(network, from, to, '09:55', preferences).routes.map((route) => {
    const { steps } = route.legs[0];
    return { route, steps, ...legTimes(steps, {}, at('09:55')) };
  });
  return cardsOf(offers, wishes);
}
const briefly = (...question) =>
  cards(...question).map(({ best, others }) => `${told(best.route)}${' +'.repeat(others.length)}`);

describe('cards', () => {
  const every = (number, first, minutes, from, to, lasts) =>
    Array.from({ length: 5 }, (_, run) => {
      const time = (more) => clock(new Date((at('10:00') + 60 * (first + run * minutes + more)) * 1000).toISOString());
      return { line: number, calls: `${from} ${time(0)}, ${to} ${time(lasts)}` };
    });

  it('hold one way each, with lines that do the same job together, and the other way though it is slower', () => {
    const trips = [
      ...every('L1', 0, 12, 'A', 'C', 20),
      ...every('L2', 6, 12, 'A', 'C', 20),
      ...line('56', 'B 10:02, C 10:27'),
    ];
    const network = spread(trips, { stops: { B: near('A', 100) } });
    expect(briefly(network, 'A', 'C')).toEqual(['L1: A 10:00 C 10:20 + +', 'walk 2, 56: B 10:02 C 10:27']);
    const [{ best }] = cards(network, 'A', 'C');
    expect([ridesIn(best.route)[0].otherLines.map(({ lineNumber }) => lineNumber), headwayOf(best)]).toEqual([
      ['L2'],
      360,
    ]);
  });

  it('leave out hours of waiting on the way, unless they save more than they take', () => {
    const network = (direct) => spread([...line('1', 'A 10:00, B 10:10', direct), ...line('2', 'B 13:10, C 13:20')]);
    expect(briefly(network('A 14:00, C 14:30'), 'A', 'C')).toEqual(['1: A 14:00 C 14:30']);
    expect(briefly(network('A 18:00, C 18:30'), 'A', 'C')[0]).toContain('C 13:20');
  });

  it('leave out a change that saves under 3 minutes, though the answer still begins with it', () => {
    const network = (end) => spread([...line('1', 'A 10:00, B 10:10, C 10:30'), ...line('2', `B 10:14, C ${end}`)]);
    expect(plans(network('10:28'), 'A', 'C', '09:55')[0]).toContain('10:28');
    expect([briefly(network('10:28'), 'A', 'C'), briefly(network('10:20'), 'A', 'C').length]).toEqual([
      ['1: A 10:00 C 10:30'],
      2,
    ]);
  });

  it('put a safe change before a tight one that saves little', () => {
    const network = spread([
      ...line('1', 'A 10:00, B 10:10'),
      ...line('2', 'B 10:11, C 10:30'),
      ...line('3', 'A 10:00, D 10:10'),
      ...line('4', 'D 10:15, C 10:32'),
    ]);
    expect(briefly(network, 'A', 'C').map((card) => card[0])).toEqual(['3', '1']);
  });

  it('leave out a ride of one stop that a short walk replaces', () => {
    const network = spread([...line('1', 'A 10:00, B 10:20'), ...line('2', 'B 10:22, C 10:23')], {
      stops: { C: near('B', 450) },
    });
    expect(briefly(network, 'A', 'C')).toEqual(['1: A 10:00 B 10:20, walk 8']);
  });

  it('leave out another way that is hours behind, unless it is easier', () => {
    const offer = (start, walk, lineCode) => ({
      route: {},
      steps: [
        { staticDuration: `${walk}s` },
        { staticDuration: '1200s', transitDetails: { transitLine: { lineCode } } },
      ],
      start,
      end: start + walk + 1200,
    });
    const offers = [offer(0, 1800, 'far'), offer(30000, 100, 'near'), offer(30100, 100, 'also near')];
    expect(cardsOf(offers, {}).map(({ best }) => best)).toEqual(offers.slice(0, 2));
  });

  it('keep the last of the night, though its change gains little', () => {
    const network = spread([
      ...line('1', 'A 22:00, C 22:30'),
      ...line('2', 'A 22:02, B 22:10'),
      ...line('3', 'B 22:14, C 22:29'),
    ]);
    const offers = answer(network, 'A', 'C', '21:55').routes.map((route) => {
      const { steps } = route.legs[0];
      return { route, steps, ...legTimes(steps, {}, 0) };
    });
    expect(cardsOf(offers, {}).map(({ best }) => best.route.lastOfNight)).toEqual([undefined, true]);
  });

  it('put first what the rider prefers', () => {
    const network = spread([
      ...line('1', 'A 10:00, B 10:10', 'A 10:00, D 10:35, C 10:36'),
      ...line('2', 'B 10:14, C 10:20'),
    ]);
    const first = (...wishes) => cards(network, 'A', 'C', ...wishes)[0].best.route.changes;
    expect([first(), first({ fewerChanges: true }, { routingPreference: 'FEWER_TRANSFERS' })]).toEqual([1, 0]);
  });
});

describe('a change', () => {
  const trips = [...line('1', 'A 10:00, B 10:10'), ...line('2', 'B 10:12, C 10:30', 'B 10:27, C 10:45')];
  const second = (network) => ridesIn(answer(network, 'A', 'C', '09:55').routes[0])[1];

  it('with under two minutes in hand is tight, and has the next departure', () => {
    const { tight, spareSeconds, nextDepartures } = second(spread(trips));
    expect([
      tight,
      spareSeconds,
      ...nextDepartures.map(({ departureTime, arrivalTime }) => [departureTime, arrivalTime].map(clock)),
    ]).toEqual([true, 60, ['10:27', '10:45']]);
  });

  it('is not tight where the vehicle waits', () => {
    expect(second(spread(trips, { transfers: [['B', 'B', 0]] })).tight).toBeUndefined();
  });

  it.each(['subway', 'train'])(
    'from a metro to another %s line takes 3 minutes, unless the feed knows better',
    (mode) => {
      const metro = ['A 10:00, B1 10:10', 'B2 10:12, C 10:30', 'B2 10:13, C 10:31'].map((calls, run) => ({
        calls,
        line: run ? '2' : '1',
        route: { mode: run ? mode : 'subway' },
      }));
      const stops = { B1: { parent: 'B' }, B2: { parent: 'B' } };
      const leaves = (transfers) => clock(second(spread(metro, { stops, transfers })).stopDetails.departureTime);
      expect([leaves([]), leaves([['B1', 'B2', 90]])]).toEqual(['10:13', '10:12']);
    },
  );
});

describe('the last way home', () => {
  const EVENING = line('1', 'A 06:00, C 06:30', 'A 21:00, C 21:30', 'A 22:00, C 22:30', 'A 24:40, C 25:10');
  function last(trips, when) {
    const request = { ...requestOf('A', 'C', when), lastDeparture: true };
    const { routes, notices = [] } = createPlanner(spread(trips)).plan(request, { now: at(when) });
    return [told(routes[0]), routes[0].lastOfNight, ...notices.map(({ kind }) => kind)];
  }

  it('is found from the morning, the evening, or after midnight', () => {
    for (const when of ['09:00', '21:30', '2027-01-14 00:20'])
      expect(last(EVENING, when)).toEqual(['1: A 00:40 C 01:10', true]);
    expect(last(line('1', 'A 08:00, C 08:30', 'A 14:00, C 14:30'), '09:00')).toEqual(['1: A 14:00 C 14:30', true]);
  });

  it('once gone, is said to be, before the morning is offered', () => {
    expect(last(EVENING, '2027-01-14 00:50')).toEqual(['1: A 06:00 C 06:30', undefined, 'lastHasLeft', 'noService']);
  });

  it('does not exist where service goes on', () => {
    expect(last([...EVENING, ...line('1', 'A 27:00, C 27:30', 'A 28:00, C 28:30')], '22:00').slice(1)).toEqual([
      undefined,
      'allNight',
    ]);
  });

  it('is not a bus that a later start also catches, while another follows it', () => {
    const trips = [
      ...line('1', 'A 21:00, B 21:10'),
      ...line('2', 'A 21:20, D 21:25'),
      ...line('3', 'D 21:30, B 21:35'),
      ...line('4', 'B 21:40, C 22:00'),
      ...line('5', 'A 23:00, C 25:00'),
    ];
    const [first] = answer(spread(trips), 'A', 'C', 'by 22:10').routes;
    const { routes } = createPlanner(spread(trips.slice(0, -1))).plan(requestOf('A', 'C', 'by 22:10'), { now: 0 });
    expect([told(first), first.lastOfNight, routes[0].lastOfNight]).toEqual([told(routes[0]), undefined, true]);
  });

  it('is any way that starts on the last vehicle, wherever it is left', () => {
    const network = spread([...line('1', 'A 22:00, B 22:10, D 22:20'), ...line('2', 'B 22:13, C 22:20')], {
      stops: { D: near('C', 450) },
    });
    expect(answer(network, 'A', 'C', '21:55').routes.map((route) => route.lastOfNight)).toEqual([true, true]);
  });

  it('is marked on any plan, and only the last is', () => {
    const marks = (when) => answer(spread(EVENING), 'A', 'C', when).routes.map((route) => route.lastOfNight ?? false);
    expect([marks('20:50'), marks('23:00'), marks('by 2027-01-14 02:00')[0]]).toEqual([[false, false], [true], true]);
  });
});

it('names the entrance and the exit on the rider’s side, and step-free one that is', () => {
  const entrance = (name, east, accessible) => ({ name, ...near('A', east), accessible });
  const stops = {
    A: { entrances: [entrance('CALLE MAYOR', 80, 'no'), entrance('Ascensor', -80, 'yes')] },
    C: {
      entrances: [
        { name: 'Plaza', ...near('C', 60), accessible: 'unknown' },
        { name: '175 (C)', ...near('C', -60), accessible: 'unknown' },
      ],
    },
  };
  const names = (end, preferences) => {
    const [{ stopDetails }] = ridesIn(
      answer(spread(['A 10:10, C 10:30'], { stops }), near('A', 200), near('C', end), '09:55', preferences).routes[0],
    );
    return [stopDetails.departureStop.entrance?.name, stopDetails.arrivalStop.entrance?.name];
  };
  expect([names(200), names(-200, { stepFree: true })]).toEqual([
    ['Calle Mayor', 'Plaza'],
    ['Ascensor', undefined],
  ]);
});
