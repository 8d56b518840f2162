import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderOf } from '#gateway/testing/files';
import { lacksRealFeeds, realFeed } from '#gateway/testing/real-feeds';
import { serve } from '#gateway/testing/serve';
import { phoneWith } from '#machines/ride/testing/rider';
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
        phone.replay(drive(ride.legs[0], { seed: outcomes.length, late: 120, slowness: 1.5, noise: 15, wild: 0.02 }));
        const stopsLeft = phone.warnings.map(({ place }) => ride.legs[0].stops.length - 1 - place);
        outcomes.push({ way: `${lineCode}/${lineDir}`, stopsLeft, phase: phone.ride.progress.phase });
      }
    }
    const isRight = ({ stopsLeft: [left, ...more], phase }) =>
      more.length === 0 && left > 0.3 && left < 1.1 && phase === 'arrived';
    expect(outcomes.filter((outcome) => !isRight(outcome))).toEqual([]);
    expect(outcomes.length).toBeGreaterThan(60);
  },
);
