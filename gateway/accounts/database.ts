import Database from 'libsql';
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { PlainError, reasonOf } from '../errors';

/** Who a provider says someone is. */
export interface Identity {
  provider: 'google' | 'test';
  subject: string;
  email?: string;
  isEmailVerified: boolean;
  name?: string;
  picture?: string;
}

/** Times are in milliseconds. */
export interface Account extends Identity {
  uid: string;
  createdAt: number;
  lastLoginAt: number;
}

/** Fields are in Firestore's tagged form, and times are in milliseconds. */
export interface StoredDocument {
  fields: Record<string, unknown>;
  createdAt: number;
  updatedAt: number;
}

// A commit is on the disk before it returns, and what is deleted is overwritten.
const SETUP = `
  PRAGMA busy_timeout = 2000;
  PRAGMA synchronous = EXTRA;
  PRAGMA secure_delete = ON;
  PRAGMA foreign_keys = ON;
  CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS accounts (uid TEXT PRIMARY KEY, identity TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS documents (
    path TEXT PRIMARY KEY,
    uid TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    json TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS documents_by_owner ON documents (uid);
`;

/** The file is made on first use, so a gateway on which nobody signs in writes nothing. */
export class AccountsDatabase {
  private connection?: Database.Database;
  private key?: Uint8Array;

  constructor(private readonly file: string) {}

  /** Kept with the accounts, so that sessions outlive a restart. */
  signingKey(): Uint8Array {
    if (this.key) return this.key;
    this.run("INSERT OR IGNORE INTO secrets VALUES ('signing', ?)", JSON.stringify([...randomBytes(32)]));
    return (this.key = Uint8Array.from(this.find('SELECT json FROM secrets WHERE name = ?', 'signing') as number[]));
  }

  account(uid: string): Account | undefined {
    return this.find('SELECT json FROM accounts WHERE uid = ?', uid) as Account | undefined;
  }

  /** Those with this uid or e-mail address. */
  uidsOf(rider: string): string[] {
    const sql = "SELECT uid FROM accounts WHERE uid = ? OR lower(json_extract(json, '$.email')) = lower(?)";
    return (this.open().prepare(sql).all([rider, rider]) as { uid: string }[]).map(({ uid }) => uid);
  }

  /** A uid is never used twice, so the tokens of a deleted account stay dead when its owner comes back. */
  signIn(identity: Identity, now: number): Account {
    const key = `${identity.provider}:${identity.subject}`;
    const known = this.find('SELECT json FROM accounts WHERE identity = ?', key) as Account | undefined;
    const { uid, createdAt } = known ?? { uid: randomBytes(14).toString('hex'), createdAt: now };
    const account = { ...identity, uid, createdAt, lastLoginAt: now };
    const upsert = 'INSERT INTO accounts VALUES (?, ?, ?) ON CONFLICT (uid) DO UPDATE SET json = excluded.json';
    this.run(upsert, uid, key, JSON.stringify(account));
    return account;
  }

  /** Its documents go with it. */
  deleteAccount(uid: string): void {
    this.run('DELETE FROM accounts WHERE uid = ?', uid);
  }

  document(path: string): StoredDocument | undefined {
    return this.find('SELECT json FROM documents WHERE path = ?', path) as StoredDocument | undefined;
  }

  putDocument(path: string, uid: string, document: StoredDocument): void {
    this.run('INSERT OR REPLACE INTO documents VALUES (?, ?, ?)', path, uid, JSON.stringify(document));
  }

  deleteDocument(path: string): void {
    this.run('DELETE FROM documents WHERE path = ?', path);
  }

  atomically<T>(work: () => T): T {
    return this.open().transaction(work).immediate();
  }

  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private find(sql: string, key: string): unknown {
    const row = this.open().prepare(sql).get([key]) as { json: string } | undefined;
    return row && JSON.parse(row.json);
  }

  private run(sql: string, ...values: string[]): void {
    this.open().prepare(sql).run(values);
  }

  private open(): Database.Database {
    if (this.connection) return this.connection;
    mkdirSync(dirname(this.file), { recursive: true });
    appendFileSync(this.file, '', { mode: 0o600 });
    const connection = new Database(this.file);
    try {
      connection.exec(SETUP);
    } catch (error) {
      connection.close();
      throw new PlainError(`${this.file} cannot be used: ${reasonOf(error)}`, { cause: error });
    }
    return (this.connection = connection);
  }
}
