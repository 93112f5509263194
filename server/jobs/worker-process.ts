import { fork, type ChildProcess } from 'node:child_process';
import { UserError } from '../../shared/errors.ts';
import { resultOf, type Call, type Outcome, type ProcessMessage, type Tasks } from './protocol.ts';

/** Ctrl-C and service managers signal the parent too. It gets this long to stop, so that it records no failure. */
const PARENT_STOPS_MS = 2000;

/** A process that runs one task at a time. Unlike a thread, it can be stopped or can crash without harm. */
export class WorkerProcess<Offered extends Tasks> {
  private readonly child: ChildProcess;
  private readonly ended: Promise<never>;

  constructor(filename: string, env: Record<string, string>) {
    // What libraries print belongs neither in a command's results nor in the server's log.
    this.child = fork(filename, {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env: { ...process.env, ...env },
      execArgv: [],
    });
    this.ended = new Promise((_, reject) => {
      this.child.on('error', reject).on('exit', (code, signal) => {
        const message = `A training process ended early (${signal ?? code}). It may have run out of memory. Train again to go on from there.`;
        const wait = signal === 'SIGINT' || signal === 'SIGTERM' ? PARENT_STOPS_MS : 0;
        setTimeout(reject, wait, new UserError(message, 'unavailable'));
      });
    });
    this.ended.catch(() => undefined);
  }

  async run<Name extends keyof Offered & string>(
    task: Name,
    args: Parameters<Offered[Name]>,
    onProgress?: (done: number) => void,
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const answered = new Promise<Outcome>((resolve) => {
      this.child.removeAllListeners('message').on('message', (message: ProcessMessage) => {
        if ('done' in message) onProgress?.(message.done);
        else resolve(message);
      });
      // Sending fails only if the process has ended, which `ended` says better.
      this.child.send({ task, args } satisfies Call, () => undefined);
    });
    return resultOf(await Promise.race([answered, this.ended])) as Awaited<ReturnType<Offered[Name]>>;
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }
}

/** Does the jobs in order, each on whichever worker is free. */
export async function shareOut<Worker, Job>(
  workers: Worker[],
  jobs: Job[],
  work: (worker: Worker, job: Job) => Promise<void>,
): Promise<void> {
  const waiting = jobs.values();
  await Promise.all(
    workers.map(async (worker) => {
      for (const job of waiting) await work(worker, job);
    }),
  );
}
