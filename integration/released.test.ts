// What the last release offered keeps working. Anything may be added; docs/testing.md says what counts as a break.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as bridgeContract from '#contracts/bridge';
import { createProgram } from '#gateway/cli/program';
import { folderOf } from '#gateway/testing/files';
import { AS_ADMIN, serve } from '#gateway/testing/serve';
import { settingsFrom } from '#gateway/testing/settings';
import answers from './released/answers.json';
import bridge from './released/bridge.json';
import calls from './released/calls.json';
import commands from './released/commands.json';
import pages from './released/pages.json';
import { answerBreaks, requestBreaks } from './released/testing/fields';
import { answersAt, bridgeOf, callsAt, commandsOf, DEMO_TIME, pagesAt, variablesIn } from './released/testing/surface';
import variables from './released/variables.json';

const demo = (options?) => serve(['--demo'], Date.parse(DEMO_TIME) / 1000, options);

const breaksIn = (released, current, breaksOf) =>
  Object.keys(released).flatMap((name) =>
    (name in current ? breaksOf(released[name], current[name]) : ['is gone']).map((fault) => `${name}: ${fault}`),
  );

describe('the command', () => {
  it('takes the released commands, arguments and flags', () => {
    expect(breaksIn(commands, commandsOf(createProgram({ env: {} })), requestBreaks)).toEqual([]);
  });

  const flags = Object.keys(commands.serve).flatMap((path) => /--(.+)/.exec(path)?.[1] ?? []);
  it.each(flags)('obeys --%s, and its variable alike', async (flag) => {
    const folder = folderOf({ 'site.json': '{"limitedWeb": true}' });
    const address = 'http://127.0.0.1:9';
    const value = {
      edition: 'madrid',
      feeds: folder,
      gtfs: folder,
      realtime: address,
      now: DEMO_TIME,
      host: '::1',
      port: '9',
      'data-dir': folder,
      source: `bilbobus=${address}`,
      mirror: address,
      'public-url': address,
      tiles: `${address}/{z}/{x}/{y}.png`,
      'tiles-credit': 'A credit',
      geocoder: address,
      'trust-proxy': '10.0.0.0/8',
      'rate-limit': '0',
      'log-format': 'json',
      site: join(folder, 'site.json'),
    }[flag];
    const before = flag === 'realtime' ? ['--gtfs', folder] : [];
    const variable = `YALLEGA_${flag.toUpperCase().replaceAll('-', '_')}`;

    const byFlag = await settingsFrom([...before, `--${flag}`, ...(value ? [value] : [])]);
    expect(byFlag).not.toEqual(await settingsFrom(before));
    expect(await settingsFrom(before, { [variable]: value ?? '1' })).toEqual(byFlag);
  });

  // Another test holds that page to the variables that the gateway reads.
  it('keeps the variables that have no flag', () => {
    const current = variablesIn(readFileSync('docs/configuration.md', 'utf8'));
    expect(variables.filter((name) => !current.includes(name))).toEqual([]);
  });
});

describe('the gateway', () => {
  it('declares the released calls, with their parameters and fields', async () => {
    const breaks = breaksIn(calls, await callsAt((await demo()).url), (before, now) => [
      ...requestBreaks(before.query, now.query).map((fault) => `query ${fault}`),
      ...requestBreaks(before.body, now.body).map((fault) => `body ${fault}`),
      ...answerBreaks(before.answer, now.answer).map((fault) => `answer ${fault}`),
    ]);
    expect(breaks).toEqual([]);
  });

  it('answers with the released statuses, cache rules and fields', async () => {
    const breaks = breaksIn(answers, await answersAt((await demo()).url, AS_ADMIN), (before, now) => [
      ...Object.entries(before.head).flatMap(([name, value]) =>
        // An answer that had no cache rule may gain one.
        value === null || now.head[name] === value ? [] : `${name} was ${value}, and is ${now.head[name]}`,
      ),
      ...answerBreaks(before.fields, now.fields),
    ]);
    expect(breaks).toEqual([]);
  });

  it('serves the released pages, and redirects the older addresses', async () => {
    const root = folderOf({
      'index.html': readFileSync('index.html', 'utf8'),
      'service-worker.js': '',
      'build.json': '{"offlineFiles": [], "pages": {}}',
    });
    const { url } = await demo({ webApp: { root } });
    expect(await pagesAt(url, Object.keys(pages))).toEqual(pages);
  });
});

// Wrappers in riders' hands do not change with the page, so each shape must hold in both directions.
it('keeps the bridge’s messages and events', () => {
  const current = bridgeOf(bridgeContract);
  const bothWays = (before, now) => [...new Set([...requestBreaks(before, now), ...answerBreaks(before, now)])];
  expect([
    ...breaksIn(bridge.messages, current.messages, (before, now) => [
      ...bothWays(before.params, now.params).map((fault) => `params ${fault}`),
      ...bothWays(before.result, now.result).map((fault) => `result ${fault}`),
    ]),
    ...breaksIn(bridge.events, current.events, bothWays),
  ]).toEqual([]);
});
