import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderOf } from '#gateway/testing/files';
import { lacksRealFeeds, realFeed } from '#gateway/testing/real-feeds';
import { serve } from '#gateway/testing/serve';
import { phoneWith } from '#machines/ride/testing/rider';
import { metresBetween } from '#transit/geo';
import { rideOfRun } from '#transit/ride/plan';
import { drive } from '#transit/ride/testing/drive';
import { fromIso } from '#transit/time/units';

it.skipIf(lacksRealFeeds('bilbao/bilbobus.zip'))(
  'a noisy ride along each Bilbobus line is warned once, in time',
  async () => {
    const feeds = folderOf({ 'bilbobus.zip': readFileSync(realFeed('bilbao/bilbobus.zip')) });
    const gateway = await serve(['--feeds', feeds], '2025-03-12 08:00');
    const outcomes = [];
    for (const { lineCode } of (await gateway.get('/v1/lists/lines')).lines) {
      for (const {
        lineDir,
        stops: [{ stopCode }],
      } of (await gateway.get(`/v1/lines/${lineCode}`)).directions) {
        const row = (await gateway.board(stopCode, '')).arrivals.find(
          (own) => own.lineCode === lineCode && own.lineDir === lineDir,
        );
        if (!row) continue;
        const query = new URLSearchParams({ line: lineCode, dir: lineDir, time: row.time, run: row.runId });
        const run = await gateway.get(`/v1/stops/${stopCode}/run?${query}`);
        const ride = rideOfRun(run, run.position, run.calls.length - 1, fromIso(row.time) - 180);
        const phone = phoneWith(ride);
        const rows = drive(ride.legs[0], { seed: outcomes.length, late: 120, slowness: 1.5, noise: 15, wild: 0.02 });
        phone.replay(rows);
        const seconds = rows.find(({ place }) => place === rows.at(-1).place).at - phone.warnings[0]?.at;
        const stopsLeft = phone.warnings.map(({ place }) => ride.legs[0].stops.length - 1 - place);
        outcomes.push({ way: `${lineCode}/${lineDir}`, stopsLeft, seconds, phase: phone.ride.progress.phase });
      }
    }
    const isRight = ({ stopsLeft: [left, ...more], seconds, phase }) =>
      more.length === 0 && seconds >= 10 && seconds < 240 && left < 1.1 && phase === 'arrived';
    expect(outcomes.filter((outcome) => !isRight(outcome))).toEqual([]);
    expect(outcomes.length).toBeGreaterThan(60);
  },
);

it.skipIf(lacksRealFeeds('bilbao/bizkaibus.zip'))(
  'the airport bus, with no shape and a long last hop, is warned of near its end',
  async () => {
    const feeds = folderOf({ 'bizkaibus.zip': readFileSync(realFeed('bilbao/bizkaibus.zip')) });
    const gateway = await serve(['--feeds', feeds], '2025-11-19 08:00');
    const { lineCode } = (await gateway.get('/v1/lists/lines')).lines.find(({ lineNumber }) => lineNumber === 'A3247');
    for (const { lineDir, stops } of (await gateway.get(`/v1/lines/${lineCode}`)).directions) {
      const { stopCode } = stops[0];
      const row = (await gateway.board(stopCode, '')).arrivals.find(
        (own) => own.lineCode === lineCode && own.lineDir === lineDir,
      );
      const query = new URLSearchParams({ line: lineCode, dir: lineDir, time: row.time, run: row.runId });
      const run = await gateway.get(`/v1/stops/${stopCode}/run?${query}`);
      for (let to = 1; to < run.calls.length; to++) {
        const ride = rideOfRun(run, 0, to, fromIso(row.time) - 180);
        const rows = drive(ride.legs[0]);
        const phone = phoneWith(ride);
        phone.replay(rows);
        const arrival = rows.find(({ place }) => place === to);
        const isTimely = ({ at }) => {
          const metres = metresBetween(
            rows.find((one) => one.at === at),
            arrival,
          );
          return arrival.at - at > 10 && (arrival.at - at < 180 || metres < 650);
        };
        expect(phone.warnings.map(isTimely), `direction ${lineDir}, stop ${to}`).toEqual([true]);
      }
    }
  },
);
