import { describe, expect, it } from 'vitest';
import { at } from '#transit/testing/tiny';
import { editionFlags } from '../../testing/editions';
import { gtfsFiles } from '../../testing/gtfs';
import { realtimeMessage } from '../../testing/operators';
import { operator, serve } from '../../testing/serve';
import { zipOf } from '../../testing/zip';

const files = gtfsFiles(['A 10:20, B 10:30']);
const late = realtimeMessage(at('10:00'), [{ trip: { tripId: 't1' }, delay: 120 }]);
const ms = (time) => at(time) * 1000;

describe('TMB', () => {
  const env = { YALLEGA_TMB_APP_ID: 'id', YALLEGA_TMB_APP_KEY: 'secret-key' };
  const tmb = {
    ...gtfsFiles(['2.111 10:20, 2.112 10:30', '1.111 10:21, 1.112 10:31']),
    'stops.txt':
      'stop_id,stop_code,stop_name,stop_lat,stop_lon,parent_station\n2.111,111,Bus,41.38,2.17,\n2.112,112,Mar,41.39,2.17,\nP.1,6660111,Metro,41.38,2.171,\n1.111,111,Metro,41.38,2.171,P.1\n1.112,112,Fondo,41.4,2.18,\n',
    'routes.txt': 'route_id,route_short_name,route_type\n2.56.1,56,3\n1.1.1,L1,1\n',
    'trips.txt': 'route_id,service_id,trip_id,direction_id\n2.56.1,s1,t1,0\n1.1.1,s1,t2,0\n',
  };
  const way = (nom_linia, transit_namespace, time) => ({
    nom_linia,
    transit_namespace,
    id_sentit: 1,
    desti_trajecte: 'Mar',
    propers_busos: [{ temps_arribada: ms(time), id_bus: 7 }],
  });
  const trains = [
    { nom_linia: 'L1', desti_trajecte: 'Fondo', propers_trens: [{ temps_arribada: ms('10:23'), codi_servei: '104' }] },
  ];

  it('is downloaded and asked with its keys, for buses and for the metro', async () => {
    const mirror = await operator(({ url }) => {
      if (!url.endsWith('app_id=id&app_key=secret-key')) return 401;
      if (url.includes('gtfs.zip')) return zipOf(tmb);
      const parades = [{ linies_trajectes: [way('56', 'bus', '10:22'), way('B20', 'amb', '10:05')] }];
      const linies = [{ estacions: [{ codi_estacio: 111, id_sentit: 1, linies_trajectes: trains }] }];
      return JSON.stringify({
        timestamp: ms('10:00'),
        ...(url.includes('/parades/111?')
          ? { parades }
          : url.includes('estacions=111&')
            ? { linies }
            : { parades: [] }),
      });
    });
    const gateway = await serve(['--edition', 'barcelona', '--mirror', mirror.url], '10:00', { env });
    await expect.poll(() => gateway.rows('111')).toEqual(['10:22 live']);
    await expect.poll(() => gateway.rows('M111')).toEqual(['10:23 live']);
    await expect.poll(async () => (await gateway.board('112')).liveState).toBe('down');
    expect(mirror.requests.filter(({ url }) => url.includes('itransit'))).toHaveLength(3);
    expect(gateway.log.join() + JSON.stringify(await gateway.admin())).not.toContain('secret-key');
  });

  it('is left out without them, and the rest runs', async () => {
    const mirror = await operator(({ url }) => (url.includes('fgc.cat/google') ? zipOf(files) : 404));
    const gateway = await serve(['--edition', 'barcelona', '--mirror', mirror.url]);
    expect(await gateway.rows('2-A')).toEqual(['10:20']);
    expect(gateway.log.filter((line) => line.includes('TMB'))).toEqual([
      'Left out tmb: not downloaded, because it needs YALLEGA_TMB_APP_ID and YALLEGA_TMB_APP_KEY',
    ]);
  });
});

it('FGC: follows the record to the file, on the same host only', async () => {
  const elsewhere = await operator(() => late);
  const portal = await operator(({ url }) =>
    url === '/file'
      ? late
      : JSON.stringify({ results: [{ file: { url: url === '/near' ? `${portal.url}/file` : elsewhere.url } }] }),
  );
  const rowsFrom = async (path) =>
    (await serve(editionFlags('barcelona', 'fgc', files, { 'fgc-trips': portal.url + path }))).rows('2-A');
  expect([await rowsFrom('/near'), await rowsFrom('/far'), elsewhere.requests]).toEqual([
    ['10:22 live'],
    ['10:20'],
    [],
  ]);
});

it('TRAM: gets a token with its credentials, and asks with it', async () => {
  const service = await operator(({ url, body, headers }) => {
    if (url !== '/connect/token') return headers.authorization === 'Bearer abc' ? late : 401;
    return body === 'grant_type=client_credentials&client_id=id&client_secret=shh'
      ? '{"access_token":"abc","expires_in":3600}'
      : 400;
  });
  const flags = editionFlags('barcelona', 'trambaix', files, {
    'trambaix-trips': `${service.url}/api/v1/gtfsrealtime?networkId=1`,
  });
  const withSecret = (secret) =>
    serve(flags, '10:00', { env: { YALLEGA_TRAM_CLIENT_ID: 'id', YALLEGA_TRAM_CLIENT_SECRET: secret } });
  expect(await (await withSecret('shh')).rows('3-A')).toEqual(['10:22 live']);
  expect((await (await withSecret('wrong')).admin()).liveSources[0].error).toBe('it refuses our keys (HTTP 400)');
});
