import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Clock, Instant, Seconds } from '#transit/time/units';
import { reasonOf } from '../errors';
import type { Log } from '../log';
import type { Connection, Statement } from '../sqlite';
import { AT_ONCE, type Attend, type Reminder, type ReminderQueue, type VapidKeys } from './model';

// What is deleted is overwritten.
const SETUP = `
  PRAGMA busy_timeout = 2000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS reminders (
    id TEXT PRIMARY KEY,
    endpoint TEXT NOT NULL,
    due REAL NOT NULL,
    json TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS reminders_by_time ON reminders (due);
  CREATE INDEX IF NOT EXISTS reminders_by_endpoint ON reminders (endpoint);
`;

const QUERIES = {
  keys: "SELECT json FROM secrets WHERE name = 'vapid'",
  putKeys: "INSERT OR IGNORE INTO secrets VALUES ('vapid', ?)",
  add: 'INSERT INTO reminders SELECT ?1, ?2, ?3, ?4 WHERE (SELECT count(*) FROM reminders WHERE endpoint = ?2) < ?5',
  update: 'UPDATE reminders SET json = ? WHERE id = ?',
  postpone: 'UPDATE reminders SET due = ? WHERE id = ?',
  remove: 'DELETE FROM reminders WHERE id = ?',
  removeAll: 'DELETE FROM reminders WHERE endpoint = ?',
  due: `SELECT json_group_array(json(json)) AS json
    FROM (SELECT json FROM reminders WHERE due <= ? ORDER BY due LIMIT ?)`,
  next: 'SELECT json_quote(min(due)) AS json FROM reminders',
};

type Statements = Record<keyof typeof QUERIES, Statement>;

const TICK_MS = 250;
/** A reminder in hand is put off for this long, so that it comes round again if the gateway dies with it. */
const LEASE: Seconds = 20;
const AFTER_FAILURE: Seconds = 5;

const read = (statement: Statement, values: number[] = []): unknown =>
  JSON.parse((statement.get(values) as { json: string }).json);

/** Reminders in a file, which is made when it is first needed. Only those that are due are ever in memory. */
export function sqliteQueue(file: string, clock: Clock, log: Log): ReminderQueue {
  const closing = new AbortController();
  const inHand = new Map<string, Promise<void>>();
  let connection: Promise<Connection<keyof Statements>> | undefined;
  let nextAt: Instant = existsSync(file) ? -Infinity : Infinity;
  let ticking: Promise<void> | undefined;

  async function open(): Promise<Connection<keyof Statements>> {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, '', { flag: 'a', mode: 0o600 });
    return (await import('../sqlite')).Connection.open(file, SETUP, QUERIES);
  }

  async function write<T>(work: (statements: Statements) => T): Promise<T> {
    connection ??= open().catch((error: unknown) => {
      connection = undefined;
      throw error;
    });
    return (await connection).transaction('BEGIN IMMEDIATE', (statements) => {
      const result = work(statements);
      nextAt = (read(statements.next) as Instant | null) ?? Infinity;
      return result;
    });
  }

  const warn = (error: unknown): void => log(`Reminders cannot be kept: ${reasonOf(error)}`, { level: 'warn' });

  async function handOver(reminder: Reminder, attend: Attend): Promise<void> {
    const again = await attend(reminder);
    if (!again) return;
    await write(({ update, postpone }) => {
      update.run([JSON.stringify(again.reminder), reminder.id]);
      postpone.run([again.at, reminder.id]);
    });
  }

  async function takeDue(attend: Attend): Promise<void> {
    const due = await write(({ due: select, postpone }) => {
      const own = read(select, [clock(), AT_ONCE - inHand.size]) as Reminder[];
      for (const { id } of own) postpone.run([clock() + LEASE, id]);
      return own;
    });
    for (const reminder of due.filter(({ id }) => !inHand.has(id))) {
      const done = handOver(reminder, attend).catch(warn);
      inHand.set(
        reminder.id,
        done.finally(() => inHand.delete(reminder.id)),
      );
    }
  }

  async function tick(attend: Attend): Promise<void> {
    while (!closing.signal.aborted) {
      if (nextAt <= clock()) {
        await takeDue(attend).catch((error: unknown) => {
          warn(error);
          nextAt = clock() + AFTER_FAILURE;
        });
      }
      await delay(TICK_MS, undefined, { signal: closing.signal, ref: false }).catch(() => undefined);
    }
  }

  return {
    add: (reminder, at, most) =>
      write(
        ({ add }) =>
          add.run([reminder.id, reminder.subscription.endpoint, at, JSON.stringify(reminder), most]).changes > 0,
      ),
    update: (reminder) => write(({ update }) => update.run([JSON.stringify(reminder), reminder.id]).changes > 0),
    remove: (id) => write(({ remove }) => remove.run([id]).changes > 0),
    removeAll: (endpoint) => write(({ removeAll }) => void removeAll.run([endpoint])),
    keepKeys: (made) =>
      write(({ putKeys, keys }) => {
        putKeys.run([JSON.stringify(made)]);
        return read(keys) as VapidKeys;
      }),
    start: (attend) => void (ticking = tick(attend)),
    async close() {
      closing.abort();
      await ticking;
      await Promise.all(inHand.values());
      const open = await connection?.catch(() => undefined);
      await open?.exec('PRAGMA wal_checkpoint(TRUNCATE)').catch(warn);
      await open?.close();
    },
  };
}
