import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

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
