import fc from 'fast-check';
import { truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compile, rows } from '#transit/testing/tiny';
import { describeFinding, readGtfs } from '.';
import { folderOf, tempFile } from '../../testing/files';
import { zipOf } from '../../testing/zip';
import { gtfsFiles } from '../../testing/gtfs';

const files = gtfsFiles(['A 10:00, B 10:10, C 10:20', 'A 11:00, B 11:10, C 11:20']);
const each = (change) => Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));
const edited = (name, from, to) => ({ ...files, [name]: files[name].replace(from, to) });
const without = (name) => Object.fromEntries(Object.entries(files).filter(([other]) => other !== name));
const readZip = (content, options) => readGtfs(tempFile(Buffer.isBuffer(content) ? content : zipOf(content)), options);

describe('the same feed is read from', () => {
  it.each([
    ['a zip', files],
    [
      'a zipped folder',
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`gtfs/${name.toUpperCase()}`, text])),
    ],
    ['a zip with bytes after its end', Buffer.concat([zipOf(files), Buffer.alloc(500)])],
    ['files with a byte-order mark and CRLF', each((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['padded fields and blank lines', each((text) => text.replaceAll(',', '  , ').replaceAll('\n', '  \n\n'))],
    ['quoted fields', each((text) => text.replace(/[^,\n]+/g, '"$&"'))],
    ['quoted fields with padding', each((text) => text.replace(/[^,\n]+/g, ' "$&" '))],
    ['bare returns', each((text) => text.replaceAll('\n', '\r'))],
    ['headers in capitals', each((text) => text.replace(/.*/, (header) => header.toUpperCase()))],
    ['semicolons and decimal commas', each((text) => text.replaceAll(',', ';').replace(/(\d)\.(\d)/g, '$1,$2'))],
    [
      'semicolons, ragged rows and decimal commas',
      {
        ...files,
        'stops.txt': files['stops.txt']
          .replaceAll(',', ';')
          .replaceAll('.', ',')
          .replace(/(A|C|E);Peña.*/g, '$&;;;'),
      },
    ],
    ['tabs after many blank lines', each((text) => ' \n'.repeat(12) + text.replaceAll(',', '\t'))],
    ['a header alone', { ...files, 'calendar_dates.txt': 'service_id;date;exception_type' }],
    ['a table of one column', { ...files, 'transfers.txt': 'from_trip_id\nt1;t2;t3\nt2;t3;t4\n' }],
    ['UTF-16', each((text) => Buffer.from(`\ufeff${text}`, 'utf16le'))],
    ['big-endian UTF-16', each((text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16())],
    [
      'unsorted rows',
      { ...files, 'stop_times.txt': files['stop_times.txt'].trim().split('\n').toSorted().toReversed().join('\n') },
    ],
    ['options written as 0.0', edited('trips.txt', /,0\n/g, ',0.0\n')],
    ['dates with dashes', edited('calendar.txt', '20261101', '2026-11-01')],
  ])('%s', async (_, content) => {
    expect((await readZip(content)).draft).toEqual((await readGtfs(folderOf(files))).draft);
  });
});

it('reads the punctuation that Windows-1252 has beyond Latin-1', async () => {
  const agency = 'agency_name,agency_timezone\nL\x92Hospitalet \x96 1 \x80,Europe/Madrid';
  const { draft } = await readZip(
    { ...files, 'agency.txt': Buffer.from(agency, 'latin1') },
    { encoding: 'windows-1252' },
  );
  expect(draft.operator).toBe('L’Hospitalet – 1 €');
});

it('reads the same feed under any mixture of oddities', async () => {
  const oddities = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n', '\r\n \r\n'),
    quote: fc.constantFrom('', '"'),
    padding: fc.constantFrom('', '  '),
    encoding: fc.constantFrom('utf8', 'bom', 'latin1', 'utf16le'),
    date: fc.constantFrom('20261101', '2026-11-01', '2026/11/1'),
    isShouted: fc.boolean(),
  });
  const clean = (await readZip(files)).draft;
  const property = fc.asyncProperty(
    oddities,
    async ({ delimiter, lineEnd, quote, padding, encoding, date, isShouted }) => {
      const odd = each((text) => {
        const [header, ...lines] = text.replace('20261101', date).trim().split('\n');
        const written = [isShouted ? header.toUpperCase() : header, ...lines]
          .map(
            (line) =>
              line
                .split(',')
                .map((cell) => padding + quote + cell + quote + padding)
                .join(delimiter) + lineEnd,
          )
          .join('');
        return Buffer.from(
          (['bom', 'utf16le'].includes(encoding) ? '\ufeff' : '') + written,
          encoding.replace('bom', 'utf8'),
        );
      });
      // A byte-order mark wins over the name.
      const named = encoding === 'utf8' ? undefined : 'windows-1252';
      expect((await readZip(odd, { encoding: named })).draft).toEqual(clean);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

describe('a feed beyond a limit is refused:', () => {
  const longer = (name, more) => zipOf(edited(name, /$/, more), { level: 1 });
  /** Changes the size that the zip's directory declares for its last file. */
  function declaring(bytes) {
    const zip = zipOf(files);
    zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  }
  const periods = Array.from({ length: 200 }, (_, n) => `t1,${n}:00:00,999:00:00,200`).join('\n');
  it.each([
    ['it unpacks to 3,000 MB, over the limit of 2,000 MB', () => declaring(3e9)],
    ['stop_times.txt unpacks to 900 MB, over the limit of 250 times its size', () => declaring(9e8)],
    ['stop_times.txt cannot be read: too many bytes', () => declaring(50)],
    ['stops.txt cannot be read: it has a line of over 1 MB', () => longer('stops.txt', 'x'.repeat(1.2e6))],
    ['stops.txt is over the limit of 2,000,000 rows', () => longer('stops.txt', '\n'.repeat(2e6))],
    [
      'frequencies.txt expands to over the limit of 2,000,000 runs',
      () => ({ ...files, 'frequencies.txt': `trip_id,start_time,end_time,headway_secs\n${periods}` }),
    ],
  ])('%s', (cause, content) => expect(readZip(content())).rejects.toThrow(cause));

  it('the file is over the limit of 500 MB', async () => {
    const sparse = tempFile('PK');
    truncateSync(sparse, 501e6);
    await expect(readGtfs(sparse)).rejects.toThrow('over the limit of 500 MB');
  });
});

it('keeps characters whole where a large file is split into pieces', async () => {
  const name = 'ñ€'.repeat(60_000);
  const { draft, findings } = await readZip(edited('stops.txt', 'Peña A', name));
  expect([draft.trips[0].calls[0].stop.name === name, findings]).toEqual([true, []]);
});

describe('a faulty row costs only itself, and is reported:', () => {
  it.each([
    [
      edited('stop_times.txt', '10:10:00,B', '10:10:00,Z'),
      'dropped 1 × stop time at an unknown stop (stop_times.txt line 3)',
      ['11:10'],
    ],
    [edited('stops.txt', /$/, 'G,Nowhere,0.0,0.0\n'), 'dropped 1 × stop at 0,0 (stops.txt line 8)', ['10:10', '11:10']],
    [
      edited('stops.txt', /$/, 'B,Again,43,-2\n'),
      'dropped 1 × stop whose id was already used (stops.txt line 8)',
      ['10:10', '11:10'],
    ],
    [edited('trips.txt', 'r1,s1,t1', 'r9,s1,t1'), 'dropped 1 × trip of an unknown route (trips.txt line 2)', ['11:10']],
    [
      edited('stop_times.txt', '10:10:00,10:10:00', 'soon,'),
      'repaired 1 × time that is not H:MM:SS, taken as blank (stop_times.txt line 3)',
      ['~10:10', '11:10'],
    ],
    [
      edited('stop_times.txt', /t1,10:10.*\n/, '$&$&'),
      'repaired 1 × trip with a stop time listed twice (trip t1)',
      ['10:10', '11:10'],
    ],
    [
      { ...files, 'frequencies.txt': 'trip_id,start_time,end_time,headway_secs\nt1,07:00:00,08:00:00,0\n' },
      'dropped 1 × frequency with no valid period or headway (frequencies.txt line 2)',
      ['11:10'],
    ],
  ])('%#', async (content, finding, expected) => {
    const { draft, findings } = await readZip(content);
    expect(findings.map(describeFinding)).toEqual([finding]);
    expect(rows(compile({ draft }), 'B', '09:00')).toEqual(expected);
  });
});

it('continues past 24:00 a trip whose times start again at midnight', async () => {
  const { draft } = await readZip(gtfsFiles(['A 23:50, B 00:05, C 00:15'], { weekdays: '0010000' }));
  expect(rows(compile({ draft }), 'B', '23:00')).toEqual(['00:05']);
});

it('honours pickup_type and stop_headsign', async () => {
  const stopTimes =
    'trip_id,departure_time,stop_id,stop_sequence,pickup_type,stop_headsign\nt1,10:00:00,A,1,0,Centro\nt1,10:10:00,B,2,1.0,\nt1,10:20:00,C,3,0,\n';
  const network = compile(await readZip({ ...files, 'stop_times.txt': stopTimes }));
  expect([rows(network, 'B', '09:00'), network.patterns[0].signs[0]]).toEqual([[], 'Centro']);
});

describe('an unusable feed is refused with its cause:', () => {
  const stored = zipOf(files, { level: 0 });
  it.each([
    ['the file is empty', Buffer.alloc(0)],
    ['it is not a zip file', Buffer.from('<html>Not found</html>')],
    ['the zip file is cut short', zipOf(files).subarray(0, 300)],
    [
      'stop_times.txt cannot be read: its checksum does not match',
      Buffer.from(stored.toString('latin1').replace('11:10:00', '11:19:00'), 'latin1'),
    ],
    ['it has no stop_times.txt', without('stop_times.txt')],
    ['it has no calendar.txt or calendar_dates.txt', without('calendar.txt')],
    ['stops.txt has no column stop_lat', edited('stops.txt', 'stop_lat', 'lat')],
    ['"Madrid" is not a time zone', edited('agency.txt', 'Europe/Madrid', 'Madrid')],
    ['stops.txt has no usable rows', { ...files, 'stops.txt': '' }],
    ['trips.txt has no rows', edited('trips.txt', /\n[^]*/, '\n')],
    ['calendar whose dates are not YYYYMMDD', edited('calendar.txt', '20261101', '01/11/2026')],
  ])('%s', async (cause, content) => {
    await expect(readZip(content)).rejects.toThrow(cause);
  });
});

it('tells stop times apart by every column, in whatever order the columns come', async () => {
  const header = ['trip_id', 'arrival_time', 'departure_time', 'stop_id', 'stop_sequence', 'pickup_type'];
  const calls = [
    ['t1', '10:00:00', '10:00:00', 'A', '1', '0'],
    ['t1', '10:10:00', '10:11:00', 'B', '2', '0'],
    ['t1', '10:20:00', '10:20:00', 'C', '3', '0'],
    ['t2', '11:00:00', '11:00:00', 'A', '1', '0'],
    ['t2', '', '', 'B', '2', '1'],
    ['t2', '11:30:00', '11:30:00', 'D', '3', '0'],
  ];
  const orders = fc.shuffledSubarray([...header.keys()], { minLength: header.length });
  await fc.assert(
    fc.asyncProperty(orders, fc.constantFrom('', '"'), async (order, quote) => {
      const lines = [header, ...calls].map((row) => order.map((at) => quote + row[at] + quote).join());
      const { draft } = await readZip({ ...files, 'stop_times.txt': lines.join('\n') });
      const told = ({ stop, departure, boards }) => `${stop.id} ${(departure / 60) % 60}${boards ? '' : ' off only'}`;
      expect(draft.trips.map((trip) => trip.calls.map(told).join())).toEqual([
        'A 0,B 11,C 20',
        'A 0,B 10 off only,D 30',
      ]);
    }),
    { seed: 1, numRuns: 20 },
  );
});
