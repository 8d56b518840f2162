import { describe, expect, it } from 'vitest';
import { DEFAULT_EDITION } from '#editions/index';
import { createProgram } from '../cli/program';
import { readGtfs } from '../feeds/gtfs';
import { folderOf, tempDir } from '../testing/files';
import { gtfsFiles } from '../testing/gtfs';
import { gtfsFlags, serve } from '../testing/serve';
import { settingsFrom } from '../testing/settings';
import { zipOf } from '../testing/zip';
import { compileFeeds } from './compile';

const files = gtfsFiles(['A 10:30, B 10:40', 'A 11:30, B 11:40']);
const savedAs = (encoding, change = (text) => text, from = files) =>
  Object.fromEntries(Object.entries(from).map(([name, text]) => [name, Buffer.from(change(text), encoding)]));
const windows = savedAs('latin1');
const FLAG = ['--encoding', 'windows-1252'];
const ADVICE = 'some text in stops.txt is not valid utf-8. Name the feed’s encoding: for Windows-1252, add';

async function check(args, env = {}) {
  const lines = [];
  await createProgram({ env, log: (line) => lines.push(line) }).parseAsync(['check', ...args], { from: 'user' });
  return lines.join('\n');
}

describe('a Windows-1252 feed', () => {
  it('keeps its times without the flag, is warned of at each start, and has its accents with the flag', async () => {
    const flags = [...gtfsFlags(windows), '--data-dir', tempDir()];
    const warning = `${ADVICE} --encoding windows-1252 after its --gtfs`;
    const start = async (...more) => {
      const gateway = await serve([...flags, ...more], '10:00', { build: 'one' });
      return {
        rows: await gateway.rows('A'),
        destination: (await gateway.board('A')).arrivals[0].destination,
        health: (await gateway.get('/health')).feeds[0].warning,
        log: gateway.log.filter((line) => line.includes('encoding')),
      };
    };
    const rows = ['10:30', '11:30'];
    const damaged = { rows, destination: 'Pe\ufffda B', health: warning, log: [`Tiny Bus (gtfs-1): ${warning}`] };
    expect([await start(), await start()]).toEqual([damaged, damaged]);
    expect(await start(...FLAG)).toEqual({ rows, destination: 'Peña B', log: [] });
  });

  it('is checked with the flag or its variable, and otherwise gets the advice', async () => {
    const feed = folderOf(windows);
    const clean = await check([folderOf(files)]);
    expect(await check([feed, ...FLAG])).toBe(clean);
    expect(await check([feed], { YALLEGA_ENCODING: 'latin1' })).toBe(clean);
    expect(await check([feed], { YALLEGA_ENCODING: '2=latin1' })).toContain(`${ADVICE} --encoding windows-1252`);
  });

  it('takes its encoding from its edition', async () => {
    const settings = await settingsFrom(['--feeds', folderOf({ 'bilbobus.zip': zipOf(windows) })]);
    const compile = async (encoding) => {
      const edition = { ...DEFAULT_EDITION, feeds: [{ ...DEFAULT_EDITION.feeds[0], encoding }] };
      const { compiled } = await compileFeeds({ settings: { ...settings, edition } }, { log: () => undefined });
      return [compiled.timetable.stations[0].name, compiled.about[0].warning];
    };
    expect(await compile('windows-1252')).toEqual(['Peña A', undefined]);
    expect(await compile()).toEqual(['Pe\ufffda A', `${ADVICE} "encoding": "windows-1252" to the feed in its edition`]);
  });
});

describe('ids with bytes that do not decode', () => {
  const twoServices = {
    ...files,
    'calendar_dates.txt': 'service_id,date,exception_type\nSá,20270102,1\nSé,20270103,1\n',
    'trips.txt': files['trips.txt'].replace('s1', 'Sá').replace('s1', 'Sé'),
  };

  it.each([
    ['stop', savedAs('latin1', (text) => text.replace(/\bA,/g, 'Ñ,').replace(/\bB,/g, 'Ó,'))],
    ['trip', savedAs('latin1', (text) => text.replaceAll('t1', 'tá').replaceAll('t2', 'té'))],
    ['service', savedAs('latin1', undefined, twoServices)],
  ])('refuse the feed if two of a %s would become one', async (kind, feed) => {
    const folder = folderOf(feed);
    await expect(check([folder])).rejects.toThrow(new RegExp(`two different ${kind} ids.*add --encoding windows-1252`));
    expect(await check([folder, ...FLAG])).toContain('2 trips, 4 stop times');
  });

  it.each([
    ['stay apart', savedAs('latin1', (text) => text.replace(/\b[AB],/g, 'Ñ$&'))],
    ['name different things', savedAs('latin1', (text) => text.replaceAll('t1', 'á').replaceAll('s1', 'é'))],
    ['are listed twice', savedAs('latin1', (text) => text.replaceAll('r1', 'ñ').replace(/ñ,56.*\n/, '$&$&'))],
  ])('cost nothing if they %s', async (_, feed) => {
    const { draft } = await readGtfs(folderOf(feed));
    expect(draft.trips.map(({ calls }) => calls.length)).toEqual([2, 2]);
  });
});

describe('--encoding', () => {
  const one = 'http://127.0.0.1/one.zip';
  const two = 'http://127.0.0.1/two.zip';
  const encodingsFrom = async (flags, env) => (await settingsFrom(flags, env)).gtfs.map(({ encoding }) => encoding);

  it('belongs to the --gtfs before it, or to the feed that its variable numbers', async () => {
    const env = { YALLEGA_GTFS: `${one},${two}`, YALLEGA_ENCODING: 'Latin2, 2=CP1252' };
    expect(await encodingsFrom(['--gtfs', one, '--gtfs', two, ...FLAG])).toEqual([undefined, 'windows-1252']);
    expect(await encodingsFrom([], env)).toEqual(['iso-8859-2', 'windows-1252']);
    expect(await encodingsFrom(['--demo'], env)).toEqual([]);
    await expect(encodingsFrom([...FLAG, '--gtfs', one])).rejects.toThrow('--encoding must follow the --gtfs');
  });

  it.each(['ansi', 'iso-2022-kr', ''])('refuses the name %j', async (name) => {
    const message = `--encoding: expected the name of a text encoding, such as windows-1252, iso-8859-15 or utf-8, not "${name}".`;
    await expect(encodingsFrom(['--gtfs', one, '--encoding', name])).rejects.toThrow(message);
    await expect(check([one, '--encoding', name])).rejects.toThrow(message);
  });
});
