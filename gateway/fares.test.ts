import { describe, expect, it } from 'vitest';
import { createPlanner } from '#transit/planner/index';
import { requestOf } from '#transit/testing/plans';
import { at } from '#transit/testing/tiny';
import { buildTimetable } from '#transit/timetable/build';
import { indexNetwork } from '#transit/timetable/network';
import { describeFinding, readGtfs } from './feeds/gtfs';
import { folderOf } from './testing/files';
import { gtfsFiles } from './testing/gtfs';

/** Line 1 runs A-B-C at 10:00, line 2 C-D at 10:30 and line 3 D-E at 11:00. The stops are in zones 1, 2, 2, 3 and 3. */
const FEED = {
  ...gtfsFiles(['A 10:00, B 10:10, C 10:20', 'C 10:30, D 10:40', 'D 11:00, E 11:10']),
  'stops.txt': `stop_id,stop_name,stop_lat,stop_lon,zone_id\n${[...'ABCDE'].map((id, n) => `${id},${id},43.26,${-2.95 + n * 0.1},${'12233'[n]}`).join('\n')}`,
  'routes.txt': 'route_id,route_short_name,route_type,network_id\nr1,1,3,bus\nr2,2,3,bus\nr3,3,2,rail',
  'trips.txt': 'route_id,service_id,trip_id\nr1,s1,t1\nr2,s1,t2\nr3,s1,t3',
};

const tables = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, rows]) => [`${name}.txt`, rows.join('\n')]));
const text = (price) =>
  price ? `${Number(price.units) + price.nanos / 1e9}${price.year ? ` (${price.year})` : ''}` : '?';

async function pricer(files, prices) {
  const { draft, findings } = await readGtfs(folderOf({ ...FEED, ...tables(files) }));
  const planner = createPlanner(indexNetwork(buildTimetable([{ id: 'tiny', prefix: '', draft, prices }]).timetable));
  const routeOf = (trip, when = '09:55') => planner.plan(requestOf(...trip, when), { now: at(when) }).routes[0];
  /** "1.5 + 0 = 1.5" */
  function price(trip, { when, payment = 'single' } = {}) {
    const { legs, travelAdvisory: { transitFare, fareYear, cardFare } = {} } = routeOf(trip, when);
    const total = payment === 'card' ? cardFare : transitFare && { ...transitFare, year: fareYear };
    return `${legs[0].steps.map((step) => text(step.transitDetails.fare?.[payment])).join(' + ')} = ${text(total)}`;
  }
  return Object.assign(price, { routeOf, findings: findings.map(describeFinding).join() });
}

const ATTRIBUTES = 'fare_id,price,currency_type,transfers,transfer_duration';
const RULES = 'fare_id,route_id,origin_id,destination_id,contains_id';
const v1 = (fares, rules = [], prices) =>
  pricer({ fare_attributes: [ATTRIBUTES, ...fares], fare_rules: [RULES, ...rules] }, prices);

describe('Fares v1', () => {
  it('says nothing where the feed does', async () => {
    expect((await pricer({})).routeOf('AB').travelAdvisory).toBeUndefined();
  });

  it('gives money in Google’s form', async () => {
    expect((await v1(['f,2.25,EUR,0,'])).routeOf('AB').travelAdvisory.transitFare).toEqual({
      currencyCode: 'EUR',
      units: '2',
      nanos: 250e6,
    });
  });

  it.each([
    ['no transfers', 'f,1.1,EUR,0,', '1.1 + 1.1 + 1.1 = 3.3'],
    ['one', 'f,1.1,EUR,1,', '1.1 + 0 + 1.1 = 2.2'],
    ['any', 'f,1.1,EUR,,', '1.1 + 0 + 0 = 1.1'],
    ['any within 45 minutes', 'f,1.1,EUR,,2700', '1.1 + 0 + 1.1 = 2.2'],
  ])('a flat fare with %s', async (_, fare, expected) => {
    expect((await v1([fare]))('AE')).toBe(expected);
  });

  it('buys the dearer ticket with transfers only where it saves', async () => {
    const price = await v1(['plain,1.75,USD,0,', 'plus,2,USD,,5400']);
    expect([price('AB'), price('AD')]).toEqual(['1.75 = 1.75', '2 + 0 = 2']);
  });

  it('goes by the zones at the two ends of the whole trip', async () => {
    const price = await v1(['near,1,EUR,,', 'far,3,EUR,,', 'hop,2.5,EUR,,'], ['near,,1,2,', 'far,,1,3,', 'hop,,2,3,']);
    expect([price('AB'), price('AD'), price('BC')]).toEqual(['1 = 1', '3 + 0 = 3', '? = ?']);
  });

  it('does not split a fare between two ends at a change inside a station', async () => {
    const price = await v1(['hop,2.5,USD,,', 'far,5.45,USD,,'], ['hop,,1,2,', 'hop,,2,3,', 'far,,1,3,']);
    expect(price('AD')).toBe('5.45 + 0 = 5.45');
  });

  it('goes by exactly the zones passed through', async () => {
    const price = await v1(
      ['one,1,EUR,,', 'two,2,EUR,,', 'three,4,EUR,,'],
      ['one,,,,2', 'two,,,,1', 'two,,,,2', 'three,,,,1', 'three,,,,2', 'three,,,,3'],
    );
    expect([price('BC'), price('AC'), price('AD')]).toEqual(['1 = 1', '2 = 2', '4 + 0 = 4']);
  });

  it('takes a route beside two zones for the way that the trip goes', async () => {
    expect((await v1(['f,1,EUR,,'], ['f,,1,2,', 'f,,2,3,', 'f,r1,1,3,']))('AD')).toBe('1 + 0 = 1');
  });

  it('gives the known legs, and no total, when one is unknown', async () => {
    expect((await v1(['f,1,EUR,0,'], ['f,r1,,,', 'f,r3,,,']))('AE')).toBe('1 + ? + 1 = ?');
  });

  it('does not let the ordinary fare cover a route that has its own', async () => {
    expect((await v1(['local,1,EUR,,', 'express,5,EUR,0,'], ['express,r3,,,']))('AE')).toBe('1 + 0 + 5 = 6');
  });

  it('does not guess which of several fares with no rule is an adult’s', async () => {
    const price = await v1(['adult,2,EUR,0,', 'child,1,EUR,0,']);
    expect([price('AB'), price.findings]).toEqual(['? = ?', expect.stringContaining('no rule tells from another')]);
  });

  it.each([
    ['"2,25"', '2.25 = 2.25'],
    ['"2,25 €"', '2.25 = 2.25'],
    ['   2.25000', '2.25 = 2.25'],
    ['0', '0 = 0'],
    ['"1,200"', '? = ?'],
    ['', '? = ?'],
    ['-1', '? = ?'],
  ])('reads the price %s', async (written, expected) => {
    const price = await v1([`f,${written},eur,0,`]);
    expect([price('AB'), price.findings.includes('no valid price')]).toEqual([expected, expected === '? = ?']);
  });

  it('shows the year of an expired feed', async () => {
    expect((await v1(['f,1,EUR,0,']))('AB', { when: '2028-01-12 09:55' })).toBe('1 (2027) = 1 (2027)');
  });
});

describe('an edition’s table', () => {
  const table = (year) => ({
    year,
    source: 'the press',
    currency: 'EUR',
    cardName: 'Barik',
    prices: [{ mode: 'bus', single: 1.7, card: 0.73, discount: [0.44, `${year}-06-30`] }],
  });

  it('wins over an older feed, and its discount lapses', async () => {
    const price = await v1(['f,1.3,EUR,0,'], [], table(2027));
    expect([
      price('AE'),
      price('AD', { payment: 'card' }),
      price('AB', { payment: 'card', when: '2027-07-01 09:55' }),
    ]).toEqual(['1.7 + 1.7 + 1.3 = 4.7', '0.44 + 0.44 = 0.88', '0.73 = 0.73']);
    expect(price.routeOf('AB').travelAdvisory).toMatchObject({
      cardName: 'Barik',
      fareSources: [{ source: 'the press', year: 2027 }],
    });
  });

  it('gives way to a newer feed, but for what only it knows', async () => {
    const price = await v1(['f,1.9,EUR,0,'], [], table(2026));
    expect([price('AB'), price('AB', { payment: 'card' })]).toEqual(['1.9 = 1.9', '0.73 (2026) = 0.73 (2026)']);
  });
});

describe('Fares v2', () => {
  const PRODUCTS = [
    'fare_product_id,amount,currency',
    'bus,2,USD',
    'rail,3,USD',
    'extra,0.5,USD',
    'through,4,USD',
    'off,-1,USD',
  ];
  const LEGS = ['leg_group_id,network_id,fare_product_id', 'b,bus,bus', 'r,rail,rail'];
  const TRANSFERS =
    'from_leg_group_id,to_leg_group_id,transfer_count,duration_limit,duration_limit_type,fare_transfer_type,fare_product_id';
  const v2 = (files) => pricer({ fare_products: PRODUCTS, fare_leg_rules: LEGS, ...files });

  it.each([
    ['none', [], '2 + 2 + 3 = 7'],
    ['a free one between buses', ['b,b,-1,,,0,'], '2 + 0 + 3 = 5'],
    ['one that is too late', ['b,b,-1,1500,1,0,'], '2 + 2 + 3 = 7'],
    ['one that counts from getting off', ['b,b,-1,1500,2,0,'], '2 + 0 + 3 = 5'],
    ['an upgrade', ['b,r,,,,0,extra'], '2 + 2 + 0.5 = 4.5'],
    ['a discount', ['b,r,,,,1,off'], '2 + 2 + 2 = 6'],
    ['a through ticket', ['b,r,,,,2,through'], '2 + 4 + 0 = 6'],
    ['one to any group that no rule names', ['b,b,1,,,0,', 'b,,,,,0,extra'], '2 + 0 + 0.5 = 2.5'],
  ])('transfer rules: %s', async (_, rules, expected) => {
    expect((await v2({ fare_transfer_rules: [TRANSFERS, ...rules] }))('AE')).toBe(expected);
  });

  it('allows only so many transfers in a row', async () => {
    const files = { fare_leg_rules: [LEGS[0], 'b,,bus'], fare_transfer_rules: [TRANSFERS, 'b,b,1,,,0,'] };
    expect((await v2(files))('AE')).toBe('2 + 0 + 2 = 4');
  });

  it('wins over v1 in the same feed', async () => {
    expect((await v2({ fare_attributes: [ATTRIBUTES, 'f,9,USD,0,'] }))('AB')).toBe('2 = 2');
  });

  it('goes by areas, and prices joined legs from end to end', async () => {
    const files = {
      stop_areas: ['area_id,stop_id', 'west,A', 'east,D'],
      fare_leg_rules: [
        'network_id,from_area_id,to_area_id,fare_product_id',
        'bus,west,east,through',
        'bus,west,,extra',
        'bus,,,bus',
      ],
    };
    const joined = await v2({ ...files, fare_leg_join_rules: ['from_network_id,to_network_id', 'bus,bus'] });
    expect([(await v2(files))('AD'), joined('AD'), joined('DE')]).toEqual(['0.5 + 2 = 2.5', '4 + 0 = 4', '? = ?']);
  });

  it('takes the rule of highest priority, and peak prices by the stop’s clock', async () => {
    const price = await v2({
      timeframes: ['timeframe_group_id,start_time,end_time,service_id', 'peak,07:00:00,10:15:00,s1'],
      fare_leg_rules: ['network_id,from_timeframe_group_id,fare_product_id,rule_priority', ',,bus,', 'bus,peak,rail,1'],
    });
    expect([price('AD'), price('AB', { when: '2028-01-12 09:55' })]).toEqual(['3 + 2 = 5', '3 (2027) = 3 (2027)']);
  });

  it('prices an adult’s ticket and card apart, with a transfer that only the card has', async () => {
    const price = await v2({
      rider_categories: ['rider_category_id,is_default_fare_category', 'adult,1', 'youth,0'],
      fare_media: ['fare_media_id,fare_media_name,fare_media_type', 'cash,,0', 'card,Clipper,2'],
      fare_products: [
        'fare_product_id,rider_category_id,fare_media_id,amount,currency',
        ...['bus,adult,cash,3', 'bus,adult,card,2.5', 'bus,youth,cash,1', 'free,,card,0'].map((row) => `${row},USD`),
      ],
      fare_transfer_rules: [TRANSFERS, 'b,b,-1,,,0,free'],
    });
    expect([price('AD'), price('AD', { payment: 'card' })]).toEqual(['3 + 3 = 6', '2.5 + 0 = 2.5']);
    expect(price.routeOf('AD').travelAdvisory.cardName).toBe('Clipper');
  });
});
