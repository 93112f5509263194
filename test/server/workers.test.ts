import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerPool } from '../../server/jobs/worker-pool.ts';
import { childrenOf, goldpan, stillRunning } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { signIn, startServer, uploaded } from '../support/server.ts';
import { syntheticVotes } from '../support/synthetic.ts';

const WORKER = `exports.handler = ({ task }) => {
  if (task === 'exit') process.exit(1);
  if (task === 'fail later') setImmediate(() => { throw new Error(); });
  return { result: task };
};`;

function poolIn(folder, onCrash = () => undefined) {
  const pool = new WorkerPool({
    filename: join(folder, 'worker.cjs'),
    minThreads: 0,
    maxThreads: 1,
    onCrash,
    isDatabaseLocked: () => false,
  });
  onTestFinished(() => pool.close());
  return pool;
}

test('a thread that dies fails its own task alone, even between tasks', async () => {
  const crashes = [];
  const pool = poolIn(folderWith({ 'worker.cjs': WORKER }), (error) => crashes.push(error));
  expect(await Promise.allSettled([pool.run('exit'), pool.run('queued')])).toMatchObject([
    { reason: { kind: 'unavailable' } },
    { value: 'queued' },
  ]);
  await pool.run('fail later');
  await expect.poll(() => crashes).toHaveLength(2);
  expect(await pool.run('next')).toBe('next');
});

test('a thread that cannot start fails its tasks, and is started again for later ones', async () => {
  const folder = folderWith({ 'worker.cjs': 'throw new Error()' });
  const pool = poolIn(folder);
  await expect(pool.run('first')).rejects.toMatchObject({ kind: 'unavailable' });
  writeFileSync(join(folder, 'worker.cjs'), WORKER);
  expect(await pool.run('next')).toBe('next');
});

/** Loaded before goldpan. While a file "greedy" is beside it, a thread that uses JSON fills its heap. */
const GREED = `
  for (const name of require('worker_threads').isMainThread ? [] : ['parse', 'stringify']) {
    const real = JSON[name];
    JSON[name] = (...args) => {
      if (require('fs').existsSync(__dirname + '/greedy')) for (const hoard = []; ; ) hoard.push(Array(10000).fill(0.5));
      return real(...args);
    };
  }`;

test('a fit, an export, an import and a training that run out of memory say so, and the server carries on', async () => {
  const { files } = syntheticVotes();
  const folder = folderWith({ ...files, 'greed.cjs': GREED });
  goldpan(folder, 'import', 'pets', 'votes.csv', 'items.csv');
  vi.stubEnv(
    'NODE_OPTIONS',
    `--max-old-space-size=100 --require ${JSON.stringify(join(folder, 'greed.cjs'))}`,
  );
  const server = await startServer(folder);
  const admin = await signIn(server);
  const request = { name: 'again', files: [await uploaded(admin, 'votes.csv', files['votes.csv'])] };
  const outOfMemory = { status: 503, body: { error: expect.stringMatching(/out of memory/) } };
  await admin.get('/datasets/1');
  await admin.post('/datasets/1/training', { architectures: ['bilstm'], seeds: 20, isScale: false });
  await expect.poll(() => childrenOf(server.pid)).not.toEqual([]);

  writeFileSync(join(folder, 'greedy'), '');
  await admin.act({ kind: 'decide', item: 0, label: 'owl', shownLabel: null });
  expect((await admin.get('/datasets/1')).fitProblem).toMatch(/out of memory/);
  expect(await admin.call('GET', '/datasets/1/export')).toMatchObject(outOfMemory);
  expect(await admin.post('/datasets', request)).toMatchObject(outOfMemory);
  await expect.poll(async () => (await admin.get('/datasets/1')).scorers.problem).toMatch(/out of memory/);
  await expect.poll(() => stillRunning(childrenOf(server.pid))).toEqual([]);
  expect(server.log()).toContain('ERR_WORKER_OUT_OF_MEMORY');

  rmSync(join(folder, 'greedy'));
  expect((await admin.get('/datasets/1')).fitProblem).toBeUndefined();
  expect(await admin.get('/datasets/1/export')).toContain('t1,owl,reviewed');
  expect((await admin.post('/datasets', request)).status).toBe(201);
});
