import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../server/core/random.ts';
import { environmentFor, GOLDPAN, goldpan, run, start } from '../support/command.ts';
import { CRASHES, expectSound } from '../support/crashes.ts';
import { columnByItem, folderWith } from '../support/files.ts';
import { decision, invite, sessionAt, signIn, startServer, uploaded } from '../support/server.ts';
import { syntheticVotes } from '../support/synthetic.ts';
import { databaseIn, reviewedIn, startWithTwoDatasets, withDatabase } from '../support/team.ts';

const refusal = (message) => ({ status: 1, stderr: expect.stringMatching(message) });

function withPets(files = {}) {
  const folder = folderWith({ ...syntheticVotes().files, 'fix.csv': 't1,owl\n', ...files });
  goldpan(folder, 'import', 'pets', 'votes.csv');
  goldpan(folder, 'decide', 'pets', 'fix.csv');
  return folder;
}

test.each(Object.keys(CRASHES))('kill -9 during %s leaves nothing half done', async (work) => {
  for (const seed of [1, 2]) await CRASHES[work](seededRandom(seed));
});

test('the server removes what a killed import left, and spares one that may be alive', async () => {
  const folder = withPets();
  const first = await startServer(folder);
  const admin = await signIn(first);
  const [old, recent] = [await uploaded(admin, 'a.csv', 'a'), await uploaded(admin, 'b.csv', 'b')];
  await first.kill();
  utimesSync(join(folder, '.data/scratch', old.upload), 0, 0);
  withDatabase(folder, (db) => {
    const add = db.prepare(
      `INSERT INTO editions (summary, other_columns, written_at) VALUES ('{}', '[]', ?)`,
    );
    for (const age of [3_600_000, 0]) add.run(Date.now() - age);
  });
  await startServer(folder);
  const editions = () => withDatabase(folder, (db) => db.prepare('SELECT id FROM editions').pluck().all());
  await expect.poll(editions).toEqual([1, 3]);
  expect(readdirSync(join(folder, '.data/scratch'))).toEqual([recent.upload]);
});

describe.skipIf(process.platform === 'win32')('without room on the disk', () => {
  const big = { 'big.csv': syntheticVotes({ items: 50_000 }).files['votes.csv'] };
  const cramped = (folder, ...args) =>
    spawnSync('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', process.execPath, GOLDPAN, ...args], {
      cwd: folder,
      env: environmentFor(folder),
      encoding: 'utf8',
    });

  test('an import says so, and loses nothing', () => {
    const folder = withPets(big);
    const before = goldpan(folder, 'export', 'pets').stdout;
    expect(cramped(folder, 'import', 'big', 'big.csv')).toMatchObject(refusal(/^goldpan: The disk.*full/m));
    expect(goldpan(folder, 'export', 'pets').stdout).toBe(before);
    goldpan(folder, 'import', 'big', 'big.csv');
    expectSound(folder);
  });

  test('no older file is spoiled, and no other is left', () => {
    const older = { 'out.csv': 'older', prediction: 'older', competence: 'older' };
    const folder = folderWith({ ...big, ...older, 'mace.csv': 'a,a,b\n'.repeat(100_000) });
    goldpan(folder, 'import', 'big', 'big.csv');
    const names = readdirSync(folder);
    for (const args of ['export big --as original -o out.csv', 'mace --entropies mace.csv', 'backup copy.db'])
      expect(cramped(folder, ...args.split(' '))).toMatchObject(refusal(/could not be.*disk/));
    for (const name in older) expect(readFileSync(join(folder, name), 'utf8')).toBe('older');
    expect(readdirSync(folder)).toEqual(names);
  });
});

test.skipIf(process.platform === 'win32')(
  'an export over an older file keeps its permissions, and a link to it',
  () => {
    const folder = withPets({ 'out.csv': 'older' });
    chmodSync(join(folder, 'out.csv'), 0o660);
    symlinkSync('out.csv', join(folder, 'link.csv'));
    goldpan(folder, 'export', 'pets', '-o', 'link.csv');
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toBe(goldpan(folder, 'export', 'pets').stdout);
    expect(statSync(join(folder, 'out.csv')).mode & 0o777).toBe(0o660);
  },
);

test.skipIf(process.platform === 'win32')(
  'an export goes through a hard link, and a link to a new file',
  () => {
    const folder = withPets({ 'out.csv': 'older' });
    linkSync(join(folder, 'out.csv'), join(folder, 'hard.csv'));
    symlinkSync('new.csv', join(folder, 'soft.csv'));
    for (const link of ['hard.csv', 'soft.csv']) goldpan(folder, 'export', 'pets', '-o', link);
    for (const file of ['out.csv', 'new.csv'])
      expect(readFileSync(join(folder, file), 'utf8')).toBe(goldpan(folder, 'export', 'pets').stdout);
  },
);

test.skipIf(process.platform === 'win32')(
  'the server stops cleanly while a worker waits for the lock',
  async () => {
    const { folder, server, admin } = await startWithTwoDatasets();
    const other = new Database(databaseIn(folder)).exec('BEGIN IMMEDIATE');
    const importing = admin.post('/datasets/sample').catch(() => undefined);
    await setTimeout(500);
    expect(await server.kill('SIGTERM')).toBe(0);
    other.close();
    await importing;
  },
);

test('while the database is locked the server goes on, and an answer waits or is refused for now', async () => {
  const { folder, admin } = await startWithTwoDatasets();
  const answer = decision({ item: 0, current: null }, 'owl', { id: 'answer-1' });
  const other = new Database(databaseIn(folder)).exec('BEGIN IMMEDIATE');
  const refused = admin.act(answer);
  const read = async () => {
    for (const path of ['/health', '/datasets', '/datasets/1/queue']) await admin.get(path);
    return 'read';
  };
  expect(await Promise.race([refused, read()])).toBe('read');
  expect(await refused).toMatchObject({ status: 503, body: { error: expect.stringMatching(/locked/) } });
  const waiting = admin.act(answer);
  await read();
  other.close();
  expect((await waiting).status).toBe(200);
  expect(reviewedIn(folder, 'pets')).toEqual({ t1: 'owl' });
});

test('commands and reviewers write side by side, and the server shows what the commands did', async () => {
  const { folder, admin } = await startWithTwoDatasets();
  writeFileSync(join(folder, 'fix.csv'), 't60,owl\n');
  const status = admin.watch('status');
  const commands = ['import zoo votes.csv', 'decide pets fix.csv', 'export pets -o out.csv'].map((args) =>
    start(folder, ...args.split(' ')),
  );
  const statuses = new Set();
  for (let n = 0; commands.some(({ exitCode }) => exitCode === null); n++) {
    statuses.add((await admin.act(decision({ item: n % 5, current: null }, 'owl'))).status);
    await setTimeout(5);
  }
  expect([...statuses, ...commands.map(({ exitCode }) => exitCode)]).toEqual([200, 0, 0, 0]);
  expect(await admin.get('/datasets')).toHaveLength(3);
  await expect
    .poll(() => status.latest?.fit?.labelCounts)
    .toEqual((await admin.get('/datasets/1')).fit.labelCounts);
  expect(reviewedIn(folder, 'pets')).toMatchObject({ t1: 'owl', t60: 'owl' });
});

test.each([
  ['its start', 0],
  ['its tables', 4096],
])('a database with damage to %s is named as damaged, and is not backed up', (_, from) => {
  const folder = withPets();
  const damaged = readFileSync(databaseIn(folder)).fill(0xff, from);
  writeFileSync(databaseIn(folder), damaged);
  expect(run(folder, 'export', 'pets')).toMatchObject(refusal(/damaged.*restore/));
  expect(run(folder, 'backup', 'copy.db').status).toBe(1);
  expect(readdirSync(folder).filter((name) => name.startsWith('copy'))).toEqual([]);
  expect(readFileSync(databaseIn(folder)).equals(damaged)).toBe(true);
});

describe('a backup', () => {
  test('made while serving brings back the decisions, the files and the people', async () => {
    const { files, folder, server, admin } = await startWithTwoDatasets();
    const ann = await invite(admin, server, 'ann', [1]);
    await ann.act(decision({ item: 0, current: null }, 'owl'));
    goldpan(folder, 'backup', 'copy.db');
    await ann.act(decision({ item: 1, current: null }, 'owl'));
    if (process.platform !== 'win32') expect(statSync(join(folder, 'copy.db')).mode & 0o777).toBe(0o600);

    const elsewhere = folderWith();
    goldpan(elsewhere, 'restore', join(folder, 'copy.db'));
    const reviewers = columnByItem(goldpan(elsewhere, 'export', 'pets').stdout, 'reviewer');
    expect(reviewers).toMatchObject({ t1: 'ann', t2: '' });
    expect(goldpan(elsewhere, 'export', 'farm', '--as', 'original').stdout).toBe(files['votes.csv']);
    const again = await sessionAt((await startServer(elsewhere)).origin, {
      name: 'ann',
      password: ann.password,
    });
    expect((await again.get('/datasets/1/queue')).round.checks).toBe(1);
  });

  test('replaces nothing, and only a backup is restored', () => {
    const folder = withPets({ 'empty.db': '' });
    expect(run(folder, 'backup', 'votes.csv')).toMatchObject(refusal(/exists/));
    expect(run(folder, 'backup', 'copy.db', '--data', 'typo')).toMatchObject(refusal(/There is no/));
    goldpan(folder, 'backup', 'copy.db');
    expect(run(folder, 'restore', 'copy.db')).toMatchObject(refusal(/has a database already/));
    for (const file of ['votes.csv', 'empty.db'])
      expect(run(folder, 'restore', file, '--data', 'new')).toMatchObject(refusal(/not a .*database/));
    expect(readdirSync(join(folder, 'new'))).toEqual([]);
  });
});
