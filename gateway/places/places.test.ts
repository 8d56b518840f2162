import { describe, expect, it } from 'vitest';
import { addressListSchema, placeListSchema } from '#contracts/places';
import { posterPreviewsSchema } from '#contracts/posters';
import { bilbao } from '#editions/bilbao/index';
import { metresBetween } from '#transit/geo';
import { parsePlaceId } from '#transit/catalog/place-ids';
import { indexEverything } from '#transit/search/everything';
import { operator, serve } from '../testing/serve';
import { lacksRealFeeds, realFeed } from '../testing/real-feeds';
import { photonAnswer } from './testing/photon';

async function withGeocoder(answer) {
  const photon = await operator(answer);
  const gateway = await serve(['--demo', '--geocoder', photon.url]);
  const ask = async (q) => {
    const response = await fetch(`${gateway.url}/v1/places?q=${encodeURIComponent(q)}`);
    return { status: response.status, ...(await response.json()) };
  };
  return { ...gateway, photon, ask };
}

describe('addresses', () => {
  it('asks Photon within the bounds, and keeps what is sound, new and inside them', async () => {
    const street = { name: 'Ercilla', district: 'Abando', city: 'Bilbao' };
    const { ask, photon, get } = await withGeocoder(() =>
      photonAnswer([
        [43.262, -2.937, { street: 'Ercilla', housenumber: '12', city: 'Bilbao' }],
        [43.261, -2.938, street],
        [43.263, -2.936, street],
        [43.26, -2.94, { name: 'Ercilla 30', osm_value: 'bus_stop' }],
        [40.4, -3.7, { name: 'Ercilla', city: 'Madrid' }],
        ['north', null, street],
        [43.26, -2.94, {}],
      ]),
    );
    expect(addressListSchema.parse(await ask('ercilla & 12')).places).toEqual([
      {
        placeId: 'geo:43.262,-2.937:Ercilla 12',
        mainText: 'Ercilla 12',
        secondaryText: 'Bilbao',
        lat: 43.262,
        lng: -2.937,
      },
      expect.objectContaining({ mainText: 'Ercilla', secondaryText: 'Abando, Bilbao' }),
    ]);
    const { west, south, east, north } = (await get('/v1/edition')).bounds;
    const { pathname, searchParams } = new URL(photon.requests[0].url, photon.url);
    expect({ pathname, ...Object.fromEntries(searchParams) }).toMatchObject({
      pathname: '/api',
      q: 'ercilla & 12',
      lang: 'default',
      bbox: [west, south, east, north].join(),
    });
    expect(photon.requests[0].headers['user-agent']).toMatch(/^yallega\//);
  });

  it('asks once for the same text, and paces the rest', async () => {
    const { ask, photon, setClock } = await withGeocoder(() => photonAnswer([]));
    await Promise.all(['Gran Vía', 'gran  via', ' GRAN VIA'].map(ask));
    expect(photon.requests).toHaveLength(1);

    const answers = await Promise.all(Array.from({ length: 12 }, (_, number) => ask(`calle ${number}`)));
    expect(answers.flatMap(({ error }) => error?.code ?? [])).toEqual(Array(3).fill('geocoder_busy'));
    expect((await ask('gran via')).status).toBe(200);
    setClock('10:01');
    expect((await ask('otra calle')).status).toBe(200);
    expect(photon.requests).toHaveLength(11);
  });

  it.each([
    [503, 'HTTP 503'],
    ['<html>', 'its answer is not Photon’s GeoJSON'],
  ])('backs off from a geocoder that answers %s, and recovers', async (failure, cause) => {
    let answer = failure;
    const { ask, photon, setClock, log } = await withGeocoder(() => answer);
    expect(await ask('mi casa')).toMatchObject({ status: 502, error: { code: 'geocoder_down' } });
    await ask('otra');
    expect(photon.requests).toHaveLength(1);

    answer = photonAnswer([[43.26, -2.93, { name: 'Casa' }]]);
    setClock('10:01');
    expect((await ask('mi casa')).places).toHaveLength(1);
    expect(log.slice(-2)).toEqual([`The geocoder is down: ${cause}`, 'The geocoder is back.']);
  });

  it('leaves a geocoder alone for a minute when it says that we ask too often', async () => {
    const { ask, photon, setClock } = await withGeocoder(() => 429);
    for (const time of ['10:00', '10:00:45', '10:01:05']) {
      setClock(time);
      await ask('mi casa');
    }
    expect(photon.requests).toHaveLength(2);
  });

  it('refuses a text that is too short, and says when there is no geocoder', async () => {
    const { get } = await serve(['--demo']);
    expect((await get('/v1/places?q=ab')).error).toMatchObject({
      code: 'bad_request',
      message: expect.stringMatching(/^q: /),
    });
    expect((await get('/v1/places?q=ercilla')).error.code).toBe('no_geocoder');
  });
});

it('gives the demo the places, and a different preview of each poster', async () => {
  const { get } = await serve(['--demo']);
  expect(placeListSchema.parse(await get('/v1/lists/places')).places.length).toBeGreaterThan(50);
  const { previews } = posterPreviewsSchema.parse(await get('/v1/posters'));
  expect(previews.map(({ slug }) => slug)).toEqual([
    'mapa-metro-tren-tranvia',
    ...bilbao.posters.map(({ slug }) => slug),
  ]);
  expect(new Set(previews.map(({ previewUrl }) => previewUrl)).size).toBe(4);
});

describe('Bilbao’s places', () => {
  it('have ids of their own, and include the five popular ones', () => {
    const ids = bilbao.places.map(({ placeId }) => placeId);
    expect([...new Set(ids)].filter((id) => parsePlaceId(id).kind === 'listed')).toEqual(ids);
    expect(bilbao.popularPlaces).toHaveLength(5);
  });

  it.skipIf(lacksRealFeeds('bilbao/bilbobus.zip', 'bilbao/bizkaibus.zip'))(
    'lie by real stops, which either name finds',
    async () => {
      const { stops } = await (await serve(['--feeds', realFeed('bilbao')])).get('/v1/lists/stops');
      const isServed = (place) => stops.some(([, , lat, lng]) => metresBetween(place, { lat, lng }) < 400);
      expect(bilbao.places.filter((place) => !isServed(place))).toEqual([]);

      const { search } = indexEverything({ stops }, [], bilbao.places);
      const first = (query) => search(query, { limit: 3 }).find(({ stop }) => stop).stop.name;
      expect(['Plaza Biribila', 'Plaza Circular', 'san inazio', 'puente de deusto'].map(first)).toEqual([
        'Plaza Circular',
        'Plaza Circular',
        'San Ignazio',
        'Puente de Deustu',
      ]);
    },
  );
});
