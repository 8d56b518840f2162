import { getOrAdd } from '#transit/collections';
import { PlainError } from '../../errors';
import { Findings } from './findings';
import { readTable, type FeedReader } from './table';
import { REPLACEMENT_CHARACTER } from './text';

/** Each column of ids, with what its ids name. */
const ID_COLUMNS = Object.entries({
  agency_id: 'agency',
  stop_id: 'stop',
  parent_station: 'stop',
  from_stop_id: 'stop',
  to_stop_id: 'stop',
  route_id: 'route',
  service_id: 'service',
  trip_id: 'trip',
  block_id: 'block',
  shape_id: 'shape',
});

/** This encoding loses nothing: it keeps ASCII, and gives any other byte a private character that ends in that byte. */
const RAW_BYTES = { encoding: 'x-user-defined', beyondAscii: /[\uf780-\uf7ff]/ };

/** `setting` is how this feed's encoding is named. It holds no path, so it may be public. */
export function encodingAdvice({ damagedFiles, encoding }: FeedReader, setting: string): string | undefined {
  if (damagedFiles.size === 0) return undefined;
  const files = [...damagedFiles].join(', ');
  return `some text in ${files} is not valid ${encoding}. Name the feed’s encoding: for Windows-1252, add ${setting}`;
}

/** Two ids that differ only in bytes that do not decode would mix up their stops, trips or days. */
export async function refuseCollidingIds({ archive, damagedFiles, encoding, ids }: FeedReader): Promise<void> {
  const reader = {
    archive,
    encoding: RAW_BYTES.encoding,
    findings: new Findings(),
    damagedFiles: new Set<string>(),
    ids,
  };
  const { decodeBuffer } = await import('encoding-sniffer');
  const rawIds = new Map<string, string>();
  for (const file of damagedFiles) {
    await readTable(reader, file, [], (row) => {
      for (const [column, kind] of ID_COLUMNS) {
        const raw = row.get(column);
        if (!RAW_BYTES.beyondAscii.test(raw)) continue;
        const id = decodeBuffer(Buffer.from(raw, 'latin1'), { userEncoding: encoding });
        if (id.includes(REPLACEMENT_CHARACTER) && getOrAdd(rawIds, `${kind} ${id}`, () => raw) !== raw)
          throw new PlainError(`${file}: two different ${kind} ids both read as "${id}"`);
      }
    });
  }
}
