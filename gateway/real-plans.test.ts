import { beforeAll, describe, expect, it } from 'vitest';
import { cutIntoHops } from '#transit/catalog/shapes/cut';
import { decodePath } from '#transit/catalog/shapes/polyline';
import { metresBetween } from '#transit/geo';
import { estimatesAround } from '#transit/planner/walking/estimate';
import { requestOf } from '#transit/testing/plans';
import { loadCity } from './city/served-city';
import { lacksRealFeeds, realFeed } from './testing/real-feeds';
import { settingsFrom } from './testing/settings';

const FEEDS = ['bilbobus', 'metro-bilbao', 'euskotren'];

describe.skipIf(lacksRealFeeds(...FEEDS.map((id) => `bilbao/${id}.zip`)))('real feeds: plans in Bilbao', () => {
  let network;
  let shapes;
  let planner;
  beforeAll(async () => {
    const city = await loadCity(await settingsFrom(['--offline', '--feeds', realFeed('bilbao')]), {
      log: () => undefined,
    });
    ({ network, shapes } = city);
    planner = city.planner();
  });
  const stepsOf = (...question) =>
    planner.plan(requestOf(...question), { now: 0 }).routes.flatMap(({ legs }) => legs[0].steps);
  const station = (code) => network.stations[network.findStation(code)];

  it('does not walk over the ría between stops 1522 and 8213', () => {
    const north = station('1522');
    const south = station('8213');
    expect(metresBetween(north, south)).toBeLessThan(200);
    for (const when of ['2026-07-08 09:00', 'by 2026-07-08 09:00']) {
      const { routes } = planner.plan(requestOf('1522', '8213', when), { now: 0 });
      expect(routes.length).toBeGreaterThan(0);
      for (const { distanceMeters, viewport } of routes) {
        expect(distanceMeters).toBeGreaterThan(2000);
        // The nearest bridge is Euskalduna, well to the east.
        expect(viewport.high.longitude).toBeGreaterThan(-2.951);
      }
    }
  });

  it('has a bridge wherever a city bus or the tram crosses the ría', () => {
    const streets = estimatesAround(network.barriers);
    const onStreets = shapes.itineraries.filter(({ lineCode }) => !lineCode.includes('-') || lineCode === '3-TR');
    const detours = onStreets
      .flatMap(({ lineCode, polyline }) =>
        cutIntoHops([], decodePath(polyline)).map(([from, to]) => ({ lineCode, from, to })),
      )
      .map((hop) => ({ ...hop, straight: metresBetween(hop.from, hop.to), walk: streets(hop.from, 20_000)(hop.to) }))
      .filter(({ walk }) => walk?.trace().via.length !== 0);
    expect(detours.length).toBeGreaterThan(50);
    expect(detours.filter(({ straight, walk }) => !walk || walk.metres / 1.3 > straight + 150)).toEqual([]);
  });

  it('keeps a step-free plan out of Euskotren’s inaccessible stations, and on the metro', () => {
    const barred = network.stations.filter(
      ({ feed, accessible }) => network.feeds[feed].id === 'euskotren' && accessible === 'no',
    );
    const stopsUsed = (stepFree) =>
      barred
        .flatMap(({ code }) => stepsOf('2-17', code, '2026-07-08 09:00', { stepFree }))
        .flatMap(({ transitDetails: ride }) =>
          ride ? [ride.stopDetails.departureStop, ride.stopDetails.arrivalStop] : [],
        );
    expect(stopsUsed(false).some(({ accessible }) => accessible === 'no')).toBe(true);
    expect(stopsUsed(true).filter(({ accessible }) => accessible === 'no')).toEqual([]);
    expect(stopsUsed(true).some(({ stopCode }) => stopCode === '2-17')).toBe(true);
  });
});
