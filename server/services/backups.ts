import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { copyDatabase } from '../../db/backups.ts';
import { Connection, DATABASE_FILE } from '../../db/connection.ts';
import { messageOf, UserError } from '../../shared/errors.ts';
import { makeWhole } from '../jobs/whole-file.ts';

/** `to` appears only once it is whole and checked, and replaces nothing. */
async function copy(from: string, to: string, prepare?: (draft: string) => void): Promise<void> {
  if (!existsSync(from)) throw new UserError(`There is no ${from}. Check the path, and --data.`);
  await makeWhole(to, 0o600, async (draft) => {
    await copyDatabase(from, draft);
    prepare?.(draft);
    if (existsSync(to)) throw new UserError(`${to} has appeared meanwhile, and is left as it is.`);
  }).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    throw new UserError(`${from} could not be copied to ${to} (${messageOf(error)}).`);
  });
}

export async function backUp(folder: string, file: string): Promise<void> {
  if (existsSync(file)) throw new UserError(`${file} exists. Give each backup a new name.`);
  await copy(join(folder, DATABASE_FILE), file);
}

export async function restore(file: string, folder: string): Promise<void> {
  const path = join(folder, DATABASE_FILE);
  // SQLite would lay a leftover log over the restored database.
  if ([path, `${path}-wal`].some(existsSync))
    throw new UserError(
      `${folder} has a database already. Move that folder aside, or name a new one with --data.`,
    );
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await copy(file, path, (draft) => new Connection(draft, file).close());
}
