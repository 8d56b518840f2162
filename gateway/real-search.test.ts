// A row is `query = what is right`, with `|` between answers that are equally so. An answer is `line NUMBER`, a stop's
// code, `stop PART OF ITS NAME`, or part of the name of anything but a line.
import { beforeAll, describe, expect, it } from 'vitest';
import { search } from '#transit/service/search';
import { fold } from '#transit/text';
import { loadCity } from './city/served-city';
import { FIRST_HALF } from './testing/queries/first';
import { SECOND_HALF } from './testing/queries/second';
import { lacksRealFeeds, realFeed } from './testing/real-feeds';
import { settingsFrom } from './testing/settings';

const CITIES = ['bilbao', 'madrid', 'barcelona', 'newyork'];

/** These once failed, and the right result has to be the very first. */
const REPORTED = {
  bilbao: `
    metro moyua = 2-8
    estación moyua = 2-8
    parada 6114 = 6114
    granvia 36 = 6114
    Gran Via nº 36 = 6114
    Gran Via 36 Bilbao = 6114
    gran via 25 = 6114 | 6115
    sanmames = 2-10
    getxo = Getxo
    aeropuerto de loiu = Aeropuerto
    3247 = line A3247
    gautxori = line G1
    nocturno = line G1
    metro = line L1`,
  newyork: `
    union square = 635 | R20 | L03
    times square = 127 | 725 | 902 | R16
    86th st = 626
    125th street = 621
    L train = line L
    grand central = 631`,
};

function isRight({ kind, code, number, name }, answer) {
  if (answer.startsWith('line ')) return kind === 'line' && number === answer.slice(5);
  if (answer.startsWith('stop ')) return kind === 'stop' && fold(name).includes(fold(answer.slice(5)));
  return kind !== 'line' && (code === answer || (/\p{L}{3}|\s/u.test(answer) && fold(name).includes(fold(answer))));
}

describe.skipIf(lacksRealFeeds(...CITIES))('real feeds: search', () => {
  const cities = {};
  beforeAll(async () => {
    for (const id of CITIES) {
      const flags = ['--offline', '--edition', id, '--feeds', realFeed(id), '--mirror', 'http://127.0.0.1'];
      cities[id] = await loadCity(await settingsFrom(flags), { log: () => undefined });
    }
  });

  function ask(lists, limit) {
    const rows = Object.entries(lists).flatMap(([id, text]) =>
      text
        .trim()
        .split('\n')
        .map((row) => [id, ...row.trim().split(' = ')]),
    );
    const missed = rows.flatMap(([id, q, answers]) => {
      const { results } = search(cities[id], { q, limit });
      const isFound = results.some((result) => answers.split(' | ').some((answer) => isRight(result, answer)));
      return isFound ? [] : `${id}: ${q} → ${results.map(({ name }) => name).join('; ')}`;
    });
    return { count: rows.length, missed };
  }

  it('puts the right result first for what riders could not find', () => {
    expect(ask(REPORTED, 1).missed).toEqual([]);
  });

  it.each([
    ['first', FIRST_HALF],
    ['second', SECOND_HALF],
  ])('has the right result in the first three for 19 in 20 of the %s half', (_, half) => {
    const { count, missed } = ask(half, 3);
    expect(count).toBeGreaterThanOrEqual(75);
    expect(missed.length / count, missed.join('\n')).toBeLessThanOrEqual(0.05);
  });
});
