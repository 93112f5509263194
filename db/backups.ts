import Database from 'better-sqlite3';
import { UserError } from '../shared/errors.ts';

/** In several steps, each write by the server would start the copy again. */
const ALL_PAGES = 2 ** 31 - 1;

async function withDatabase(path: string, readonly: boolean, work: (db: Database.Database) => unknown) {
  const db = new Database(path, { readonly, fileMustExist: true });
  try {
    await work(db);
  } finally {
    db.close();
  }
}

/** Copies a database as it is at one moment into an empty file, and checks the copy. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  await withDatabase(from, true, (db) => db.backup(to, { progress: () => ALL_PAGES }));
  await withDatabase(to, false, (db) => {
    db.pragma('journal_mode = DELETE');
    const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE name IN ('datasets', 'actions')`).all();
    if (tables.length < 2) throw new UserError(`${from} is not a goldpan database.`);
    if (db.pragma('integrity_check', { simple: true }) !== 'ok') throw new UserError(`${from} is damaged.`);
  });
}
