import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { childrenOf, start, stillRunning } from '../support/command.ts';
import { signIn, startServer } from '../support/server.ts';
import { folderWithExam, weightsIn } from '../support/team.ts';

async function startTraining(settings, answers) {
  const folder = folderWithExam(answers);
  const server = await startServer(folder);
  const admin = await signIn(server);
  const train = () => admin.post('/datasets/1/training', { isScale: true, ...settings });
  expect((await train()).status).toBe(202);
  return { folder, server, admin, train, status: admin.watch('status') };
}

test('a training reports progress while the server goes on answering, and can be cancelled', async () => {
  const { admin, train, status } = await startTraining({ architectures: ['bilstm'], seeds: 20 }, 600);
  await expect.poll(() => status.latest?.scorers.progress?.secondsLeft).toBeGreaterThan(0);
  expect((await train()).status).toBe(409);
  expect((await admin.post('/datasets/1/rounds', { strategy: 'trust', budget: 5 })).status).toBe(409);
  expect((await admin.post('/datasets/1/rounds', { strategy: 'default', budget: 5 })).status).toBe(201);
  await admin.call('DELETE', '/datasets/1/training');
  await expect.poll(() => status.latest.scorers).toEqual({});

  await admin.post('/datasets/1/training', { architectures: ['ngram'], seeds: 1, isScale: true });
  await expect
    .poll(() => status.latest.fit?.annotators)
    .toMatchObject([{ isModel: false }, { name: 'ngram-1', isModel: true }]);
});

test.each(['SIGKILL', 'SIGTERM'])(
  'after %s the training goes on, and no finished member is trained again',
  async (signal) => {
    const { folder, server } = await startTraining({ architectures: ['kernel', 'cnn'], seeds: 1 });
    const identities = () => weightsIn(folder).map((path) => statSync(path).ino);
    await expect.poll(() => weightsIn(folder).length, { interval: 10 }).toBeGreaterThanOrEqual(5);
    const trainers = childrenOf(server.pid);
    // A service manager signals every process, in any order.
    if (signal === 'SIGTERM') process.kill(trainers[0], signal);
    await server.kill(signal);
    const finished = identities();
    expect(finished.length).toBeLessThan(10);
    await expect.poll(() => stillRunning(trainers)).toEqual([]);

    const status = (await signIn(await startServer(folder))).watch('status');
    await expect.poll(() => status.latest?.scorers.trained?.members, { timeout: 60_000 }).toHaveLength(2);
    expect(identities()).toEqual(expect.arrayContaining(finished));
  },
);

test('a training whose process is killed says so, and the next one works', async () => {
  const { server, admin, status } = await startTraining({ architectures: ['bilstm'], seeds: 20 });
  await expect.poll(() => childrenOf(server.pid)).not.toEqual([]);
  process.kill(childrenOf(server.pid)[0], 'SIGKILL');
  await expect.poll(() => status.latest?.scorers.problem).toMatch(/ended early.*Train again/);
  await admin.post('/datasets/1/training', { architectures: ['ngram'], seeds: 1, isScale: true });
  await expect.poll(() => status.latest.scorers.trained?.members).toHaveLength(1);
  await expect.poll(() => childrenOf(server.pid)).toEqual([]);
});

test('an open page says so when a command that trains is killed, and its processes end', async () => {
  const folder = folderWithExam();
  const status = (await signIn(await startServer(folder))).watch('status');
  const command = start(folder, 'train', 'exam', '--scorers', 'bilstm:20');
  await expect.poll(() => status.latest?.scorers.progress?.done).toBeGreaterThan(0);
  const trainers = childrenOf(command.pid);
  command.kill('SIGKILL');
  await expect.poll(() => status.latest.scorers.problem).toMatch(/interrupted/);
  await expect.poll(() => stillRunning(trainers)).toEqual([]);
});

test('a training that cannot be done says why', async () => {
  const { status } = await startTraining({ architectures: ['cnn'], seeds: 1 }, 5);
  await expect.poll(() => status.latest?.scorers.problem).toMatch(/takes 10 different labelled texts/);
});
