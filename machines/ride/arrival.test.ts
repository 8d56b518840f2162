import { describe, expect, it } from 'vitest';
import { drive } from '#transit/ride/testing/drive';
import { at, clock, tiny } from '#transit/testing/tiny';
import { toIso } from '#transit/time/units';
import { phoneWith, planned } from './testing/rider';

/** The last hop is 9 km, and takes 27 minutes. */
const network = tiny(['A 10:00, B 10:20, C 10:47'], { apart: 9000 });
const end = network.stations[network.findStation('C')];
const northOfEnd = (metres) => ({ lat: end.lat + metres / 111_195, lng: end.lng });
const toEnd = () => phoneWith(planned(network, 'stop:A', 'stop:C', '09:57'));
const state = ({ ride: { progress } }) => progress.phase + (progress.isByClock ? ' by the clock' : '');

describe('where the stop before is far away', () => {
  it('warns three minutes ahead by the clock, and says that the arrival is by the clock too', () => {
    const phone = toEnd();
    phone.wait('10:49');
    expect(phone.warnings.map(({ warning, at: time }) => `${warning} ${clock(toIso(time))}`)).toEqual(['getOff 10:44']);
    expect(state(phone)).toBe('arrived by the clock');
  });

  it.each([1, 1.5])('warns once, some two minutes ahead by GPS, at slowness %d', (slowness) => {
    const phone = toEnd();
    const rows = drive(phone.ride.legs[0], { late: 200, slowness, noise: 15, every: 5 });
    phone.replay(rows);
    const arrival = rows.find(({ place }) => place === 2).at;
    expect(phone.warnings.map(({ at: time }) => Math.abs(arrival - time - 135) < 50)).toEqual([true]);
    expect(state(phone)).toBe('arrived');
  });

  it('counts the stop as reached only as the vehicle pulls in', () => {
    const phone = toEnd();
    const reachedAt = (time) => [phone.wait(time), phone.guide.outlookFor(phone.ride).stop][1];
    expect(['10:45', '10:46:50'].map(reachedAt)).toEqual([1, 2]);
  });

  it('does not take a road that passes 1.5 km from the stop for the stop', () => {
    const phone = toEnd();
    phone.replay(drive(phone.ride.legs[0]).filter(({ place }) => place < 1.8));
    phone.wait('11:10', northOfEnd(1500));
    expect([state(phone), phone.warnings]).toEqual(['riding', []]);
  });
});

describe('where the timetable allows a quarter of an hour for the last 650 m', () => {
  // On such a timetable the planner would have the rider walk.
  const ride = planned(tiny(['A 10:00, B 10:02, C 10:04'], { apart: 650 }), 'stop:A', 'stop:C', '09:57');
  const [leg] = ride.legs;
  const taking = (minutes) => ({
    ...leg,
    stops: leg.stops.with(2, { ...leg.stops[2], time: leg.stops[1].time + minutes * 60 }),
  });

  it.each([
    [15, 180, 360],
    [3, 100, 180],
    [1, 30, 60],
  ])('warns once when the bus takes %i min, from %i to %i s ahead', (minutes, least, most) => {
    const phone = phoneWith({ ...ride, legs: [taking(15)] });
    const rows = drive(taking(minutes), { noise: 10 });
    phone.replay(rows);
    const arrival = rows.find(({ place }) => place === 2).at;
    expect(phone.warnings).toHaveLength(1);
    expect(arrival - phone.warnings[0].at).toSatisfy((notice) => notice > least && notice < most);
  });
});

describe('a rider who is seen away from their destination', () => {
  function offTheBus() {
    const { lat, lng } = northOfEnd(600);
    const phone = phoneWith(planned(network, 'stop:A', `geo:${lat},${lng}`, '09:57'));
    phone.wait('10:48');
    return phone;
  }

  it('has not arrived, however long they take, until they are there', () => {
    const phone = offTheBus();
    phone.wait('11:40', northOfEnd(-900));
    expect(state(phone)).toBe('lastWalk');
    phone.wait('11:41', northOfEnd(590));
    expect(state(phone)).toBe('arrived');
  });

  it('is given the time to walk from there when the signal goes', () => {
    const phone = offTheBus();
    phone.wait('11:00', northOfEnd(-900));
    phone.wait('11:20');
    expect(state(phone)).toBe('lastWalk');
    phone.wait('11:28');
    expect(state(phone)).toBe('arrived by the clock');
  });

  it('is sent on foot to a last stop that they got off short of', () => {
    const phone = toEnd();
    phone.wait('10:45');
    phone.replay([{ ...northOfEnd(4000), accuracy: 10, at: at('10:45:05') }]);
    phone.guide.confirm('alighted');
    expect(state(phone)).toBe('lastWalk');
  });
});
