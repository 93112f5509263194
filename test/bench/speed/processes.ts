import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { environmentFor, GOLDPAN } from '../../support/command.ts';

/** A running process's peak memory so far. Only Linux tells. */
export function peakMb(pid) {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  } catch {
    return 0;
  }
}

async function timeOnce(folder, [program, ...args]) {
  const started = performance.now();
  const child = spawn(program, args, {
    cwd: folder,
    env: environmentFor(folder),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let [mb, log] = [0, ''];
  child.stderr.on('data', (chunk) => (log += chunk));
  const watch = setInterval(() => (mb = Math.max(mb, peakMb(child.pid))), 10);
  const [status] = await once(child, 'exit').finally(() => clearInterval(watch));
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${log}`);
  return { ms: performance.now() - started, mb };
}

export async function medianOf(runs, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure(run));
  return results.sort((a, b) => a.ms - b.ms)[runs >> 1];
}

/** The time and peak memory of a whole process. `command` takes the run's number. */
export const timeProcess = (folder, runs, command) => medianOf(runs, (run) => timeOnce(folder, command(run)));

export const timeGoldpan = (folder, runs, args) =>
  timeProcess(folder, runs, (run) => [process.execPath, GOLDPAN, ...args(run)]);
