import Database from 'libsql/promise';

/** The part of libsql that we use. Its own types say `any`. */
interface Driver {
  readonly inTransaction: boolean;
  exec: (sql: string) => Promise<void>;
  prepare: (sql: string) => Promise<Statement>;
  close: () => void;
}

export interface Statement {
  get: (values: (string | number)[]) => unknown;
  run: (values: (string | number)[]) => { changes: number };
}

/**
 * libsql runs `exec` and `prepare` on threads of its own, and a statement on ours. So all that can wait, for a lock or
 * for the disk to sync, goes through `exec`, and statements run only inside a transaction that already has its lock.
 */
export class Connection<Name extends string> {
  private lastTurn: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly driver: Driver,
    private readonly statements: Record<Name, Statement>,
  ) {}

  static async open<Name extends string>(
    file: string,
    setup: string,
    queries: Record<Name, string>,
  ): Promise<Connection<Name>> {
    const driver = new Database(file, {}) as unknown as Driver;
    try {
      await driver.exec(setup);
      const statements = {} as Record<Name, Statement>;
      for (const name in queries) statements[name] = await driver.prepare(queries[name]);
      return new Connection(driver, statements);
    } catch (error) {
      driver.close();
      throw error;
    }
  }

  /** `begin` is the SQL that starts the transaction and takes its lock. */
  transaction<T>(begin: string, work: (statements: Record<Name, Statement>) => T): Promise<T> {
    return this.inTurn(async () => {
      try {
        await this.driver.exec(begin);
        const result = work(this.statements);
        await this.driver.exec('COMMIT');
        return result;
      } finally {
        if (this.driver.inTransaction) await this.driver.exec('ROLLBACK');
      }
    });
  }

  exec(sql: string): Promise<void> {
    return this.inTurn(() => this.driver.exec(sql));
  }

  close(): Promise<void> {
    return this.inTurn(() => this.driver.close());
  }

  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }
}
