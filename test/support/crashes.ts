import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { MIGRATIONS } from '../../db/migrations/index.ts';
import { goldpan, run, start } from './command.ts';
import { columnByItem, folderWith, parseCsv } from './files.ts';
import { decision, signIn, startServer } from './server.ts';
import { syntheticVotes } from './synthetic.ts';
import { databaseIn, folderOfFormat, folderWithExam, withDatabase } from './team.ts';

const ITEMS = 20_000;
const { files } = syntheticVotes({ items: ITEMS });

export const expectSound = (folder) =>
  expect(
    withDatabase(folder, (db) => [
      db.pragma('integrity_check', { simple: true }),
      db.pragma('foreign_key_check'),
    ]),
  ).toEqual(['ok', []]);

/** Kills a command at a random moment within `ms` of its opening the database. */
async function killed(folder, random, ms, ...args) {
  const child = start(folder, ...args);
  while (child.exitCode === null && !existsSync(`${databaseIn(folder)}-wal`)) await setTimeout(1);
  await setTimeout(random() * ms);
  child.kill('SIGKILL');
  await child.ended;
}

const exported = (folder, name) => run(folder, 'export', name);

const TRAIN = ['train', 'exam', '--scorers', 'ngram:1', '--task', 'ordinal'];
/** What a training that nothing interrupts leads to. */
let unharmed;

function expectTrained(folder) {
  if (!unharmed) {
    const other = folderWithExam(60);
    goldpan(other, ...TRAIN);
    unharmed = exported(other, 'exam').stdout;
  }
  expect(exported(folder, 'exam').stdout).toBe(unharmed);
  expectSound(folder);
}

/** Each kills goldpan with SIGKILL during one kind of work, and checks what is left. */
export const CRASHES = {
  async decisions(random) {
    const folder = folderWith(syntheticVotes({ items: 300 }).files);
    goldpan(folder, 'import', 'pets', 'votes.csv');
    goldpan(folder, 'round', 'pets', '--budget', '100');
    const server = await startServer(folder);
    const admin = await signIn(server);
    const [acknowledged, last] = [[], 1 + Math.floor(random() * 60)];
    const answer = async (_, at) => {
      const also = [{ item: 100 + at, label: 'owl', shownLabel: null }];
      const { status } = await admin.act(decision({ item: at, current: null }, 'owl', { also }));
      if (status === 200 && acknowledged.push(at) === last) await server.kill();
    };
    await Promise.allSettled(Array.from({ length: 100 }, answer));
    expect(acknowledged.length).toBeGreaterThanOrEqual(last);
    const sources = columnByItem(exported(folder, 'pets').stdout, 'source');
    const stored = (from) =>
      [...Array(100).keys()].filter((at) => sources[`t${from + at + 1}`] === 'reviewed');
    expect(stored(0)).toEqual(expect.arrayContaining(acknowledged));
    expect(stored(100)).toEqual(stored(0));
    expectSound(folder);
  },

  async import(random) {
    const folder = folderWith(files);
    await killed(folder, random, 400, 'import', 'pets', 'votes.csv', 'items.csv');
    if (exported(folder, 'pets').status !== 0) goldpan(folder, 'import', 'pets', 'votes.csv', 'items.csv');
    expect(parseCsv(exported(folder, 'pets').stdout)).toHaveLength(ITEMS);
    expect(goldpan(folder, 'export', 'pets', '--as', 'original').stdout).toBe(files['votes.csv']);
    expectSound(folder);
  },

  async migration(random) {
    const version = 1 + Math.floor(random() * (MIGRATIONS.length - 1));
    const folder = folderOfFormat(version);
    await killed(folder, random, 20, 'export', 'food');
    const found = withDatabase(folder, (db) => db.pragma('user_version', { simple: true }));
    expect([version, MIGRATIONS.length]).toContain(found);
    expect(columnByItem(exported(folder, 'food').stdout, 'source').r2).toBe('reviewed');
    expectSound(folder);
  },

  async 'a command’s training'(random) {
    const folder = folderWithExam(60);
    await killed(folder, random, 1000, ...TRAIN);
    goldpan(folder, ...TRAIN);
    expectTrained(folder);
  },

  async 'the server’s training'(random) {
    const folder = folderWithExam(60);
    const server = await startServer(folder);
    const settings = { architectures: ['ngram'], seeds: 1, isScale: true };
    expect((await (await signIn(server)).post('/datasets/1/training', settings)).status).toBe(202);
    await setTimeout(random() * 1000);
    await server.kill();
    const next = await startServer(folder);
    const status = (await signIn(next)).watch('status');
    await expect
      .poll(() => status.latest?.scorers, { timeout: 60_000 })
      .toEqual({ trained: expect.anything() });
    await next.kill();
    expectTrained(folder);
  },
};
