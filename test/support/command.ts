import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export let GOLDPAN = join(import.meta.dirname, '../../dist/goldpan.cjs');

/** From here on, runs an installed copy instead of the checkout's build. */
export const useCommand = (path) => void (GOLDPAN = path);

export const environmentFor = (folder) => ({
  ...process.env,
  GOLDPAN_BACKEND: process.env.GOLDPAN_BACKEND ?? 'wasm',
  GOLDPAN_DATA: join(folder, '.data'),
});

/** Runs the built command in `folder`, with its data there too. */
export function run(folder, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [GOLDPAN, ...args], {
    cwd: folder,
    env: environmentFor(folder),
    maxBuffer: 2 ** 28,
  });
  return { status, bytes: stdout, stdout: String(stdout), stderr: String(stderr) };
}

/** As `run`, for a command that has to succeed. */
export function goldpan(folder, ...args) {
  const result = run(folder, ...args);
  if (result.status !== 0) throw new Error(`goldpan ${args.join(' ')} failed: ${result.stderr}`);
  return result;
}

/** Starts a command in a process group of its own, as a shell does. `ended` resolves to how it ended. */
export function start(folder, ...args) {
  const child = spawn(process.execPath, [GOLDPAN, ...args], {
    cwd: folder,
    env: environmentFor(folder),
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  return Object.assign(child, {
    ended: once(child, 'close').then(([status, signal]) => ({ status, signal, stderr })),
  });
}

const processes = () =>
  String(execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=']))
    .split('\n')
    .map((line) => line.trim().split(/\s+/));

export const childrenOf = (pid) =>
  processes().flatMap(([id, parent]) => (Number(parent) === pid ? Number(id) : []));

export const stillRunning = (pids) =>
  processes().filter(([id, , state]) => pids.includes(Number(id)) && !state.startsWith('Z'));
