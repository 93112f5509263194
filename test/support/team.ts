import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { csvOf, syntheticAnswers } from './answers.ts';
import { goldpan } from './command.ts';
import { folderWith, parseCsv } from './files.ts';
import { signIn, startServer } from './server.ts';
import { syntheticVotes } from './synthetic.ts';

/** A server with the datasets "pets" (1), which has an open round, and "farm" (2). */
export async function startWithTwoDatasets(...args) {
  const { files } = syntheticVotes();
  const folder = folderWith(files);
  for (const name of ['pets', 'farm']) goldpan(folder, 'import', name, 'votes.csv', 'items.csv');
  goldpan(folder, 'round', 'pets');
  const server = await startServer(folder, ...args);
  return { files, folder, server, admin: await signIn(server) };
}

/** The decided labels of a dataset, by item. */
export const reviewedIn = (folder, dataset) =>
  Object.fromEntries(
    parseCsv(goldpan(folder, 'export', dataset).stdout)
      .filter(({ source }) => source === 'reviewed')
      .map(({ item, label }) => [item, label]),
  );

export const databaseIn = (folder) => join(folder, '.data', 'goldpan.db');

export function withDatabase(folder, work) {
  const db = new Database(databaseIn(folder));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Every row of every table, as text. */
export const dumpOf = (folder) =>
  withDatabase(folder, (db) =>
    db
      .prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name`)
      .pluck()
      .all()
      .map((table) => `${table}: ${JSON.stringify(db.prepare(`SELECT * FROM "${table}"`).all())}`),
  );

/** A folder whose data was stored by the goldpan of that format version. See fixtures/formats/make.js. */
export function folderOfFormat(version, files) {
  const folder = folderWith(files);
  mkdirSync(join(folder, '.data'));
  writeFileSync(
    databaseIn(folder),
    gunzipSync(readFileSync(join(import.meta.dirname, `../fixtures/formats/${version}.db.gz`))),
  );
  return folder;
}

/** A folder with the dataset "exam" of graded answers. */
export function folderWithExam(answers = 200) {
  const folder = folderWith({ 'answers.csv': csvOf(syntheticAnswers(answers)) });
  goldpan(folder, 'import', 'exam', 'answers.csv');
  return folder;
}

/** The paths of the first dataset's finished weights. */
export function weightsIn(folder) {
  const shelf = join(folder, '.data/scorers/1');
  return (existsSync(shelf) ? readdirSync(shelf) : [])
    .filter((name) => !name.includes('.'))
    .map((name) => join(shelf, name));
}
