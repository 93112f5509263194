import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { UserError } from '../shared/errors.ts';
import { isLockedError } from '../shared/faults.ts';
import { MIGRATIONS } from './migrations/index.ts';

export const DATABASE_FILE = 'goldpan.db';
const LOCK_WAIT_MS = 10_000;
/** Less than a browser waits for an answer. */
const REQUEST_WAIT_MS = 5000;
/** Without a limit, the log stays as large as it has ever been. */
const LOG_BYTES = 64_000_000;

/** One SQLite connection, migrated, with its statements prepared once. */
export class Connection {
  private readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(path: string, shownName = path) {
    this.db = new Database(path, { timeout: LOCK_WAIT_MS });
    if (this.formatVersion() > MIGRATIONS.length) {
      this.db.close();
      throw new UserError(`${shownName} was written by a newer goldpan. Update goldpan to open it.`);
    }
    this.db.pragma('journal_mode = WAL');
    // Anything less can lose an acknowledged decision in a power cut.
    this.db.pragma('synchronous = FULL');
    this.db.pragma(`journal_size_limit = ${LOG_BYTES}`);
    if (this.formatVersion() < MIGRATIONS.length) this.migrate();
    this.db.pragma('foreign_keys = ON');
  }

  private formatVersion(): number {
    return this.db.pragma('user_version', { simple: true }) as number;
  }

  private migrate(): void {
    // A migration that makes a table anew must not cascade when it drops the old one.
    this.db.pragma('foreign_keys = OFF');
    this.write(() => {
      // Read again under the lock: another process may have just migrated.
      for (const sql of MIGRATIONS.slice(this.formatVersion())) this.db.exec(sql);
      this.db.pragma(`user_version = ${MIGRATIONS.length}`);
    });
  }

  /** The caller names the shape of the rows that its SQL selects. */
  sql<Row = never>(sql: string): Database.Statement<unknown[], Row> {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)));
    return statement as Database.Statement<unknown[], Row>;
  }

  /** A transaction that takes the write lock first, so that it waits for another writer instead of failing. */
  write<Result>(work: () => Result): Result {
    return this.db.transaction(work).immediate();
  }

  /** SQLite waits for a lock by sleeping, which the server's main thread must not do. It writes in `whenUnlocked`. */
  neverSleep(): void {
    this.db.pragma('busy_timeout = 0');
  }

  /** Runs `work` again if it meets a lock that goes soon. So `work` must write at most once, and change nothing before. */
  async whenUnlocked<Result>(work: () => Result): Promise<Awaited<Result>> {
    for (let since: number | undefined; ;) {
      try {
        return await work();
      } catch (error) {
        if (!isLockedError(error)) throw error;
        since ??= Date.now();
        do {
          const waited = Date.now() - since;
          if (waited > REQUEST_WAIT_MS) throw error;
          // Often at first, to find the gaps between an import's transactions.
          await setTimeout(2 + waited / 50);
        } while (this.isLocked());
      }
    }
  }

  isLocked(): boolean {
    try {
      return this.write(() => false);
    } catch (error) {
      return isLockedError(error);
    }
  }

  /** Several reads that see the same moment. */
  read<Result>(work: () => Result): Result {
    return this.db.transaction(work).deferred();
  }

  /** Changes whenever another connection commits. */
  outsideWrites(): number {
    return this.db.pragma('data_version', { simple: true }) as number;
  }

  close(): void {
    this.db.close();
  }
}
