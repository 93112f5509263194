import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { childrenOf, goldpan, start, stillRunning } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { dumpOf, folderWithExam } from '../support/team.ts';

/** A shell reports an end by SIGINT as 130, and stops the script that it is running. */
async function expectCtrlCStops(command) {
  process.kill(-command.pid, 'SIGINT');
  expect(await command.ended).toMatchObject({
    signal: 'SIGINT',
    stderr: expect.not.stringMatching(/error|goldpan:/i),
  });
}

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  // Reading from a pipe that nobody fills holds the event loop, as a long calculation does.
  test('stops a command whose event loop is held, and nothing is stored', async () => {
    const folder = folderWithExam(20);
    const before = dumpOf(folder);
    execFileSync('mkfifo', [join(folder, 'slow.csv')]);
    for (const args of [
      'import new',
      'decide exam',
      'rank',
      'simulate --gold x --budget 1',
      'score answers.csv',
      'mace',
      'stats',
    ]) {
      const command = start(folder, ...args.split(' '), 'slow.csv');
      const pipe = await open(join(folder, 'slow.csv'), 'w');
      await expectCtrlCStops(command);
      await pipe.close();
    }
    expect(dumpOf(folder)).toEqual(before);
  });

  test('while files are written leaves the older ones, and no others', async () => {
    const folder = folderWith({ 'votes.csv': 'a,a,b\n', prediction: 'older' });
    execFileSync('mkfifo', [join(folder, 'competence')]);
    const before = readdirSync(folder);
    const command = start(folder, 'mace', 'votes.csv');
    await expect.poll(() => readdirSync(folder)).not.toEqual(before);
    await expectCtrlCStops(command);
    expect([readdirSync(folder), readFileSync(join(folder, 'prediction'), 'utf8')]).toEqual([
      before,
      'older',
    ]);
  });

  test('stops a training and its processes, and another can begin', async () => {
    const folder = folderWithExam();
    const command = start(folder, 'train', 'exam', '--scorers', 'bilstm:20');
    await expect.poll(() => childrenOf(command.pid)).not.toEqual([]);
    const trainers = childrenOf(command.pid);
    await expectCtrlCStops(command);
    await expect.poll(() => stillRunning(trainers)).toEqual([]);
    expect(goldpan(folder, 'train', 'exam', '--scorers', 'ngram:1').stdout).toContain('ngram-1');
  });
});
