import { setTimeout } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { UserError } from '../../shared/errors.ts';
import { userErrorOf } from '../../shared/faults.ts';
import { resultOf, type Call, type Outcome, type Tasks } from './protocol.ts';

interface PoolOptions {
  filename: string;
  workerData: unknown;
  minThreads: number;
  maxThreads: number;
  /** How long a thread beyond the least is kept without work. */
  idleTimeout?: number;
  onCrash: (error: unknown) => void;
  isDatabaseLocked: () => boolean;
}

const IDLE_MS = 60_000;
const CRASHED = 'A worker stopped before it had finished. What was stored before is safe. Try again.';

/** Runs the tasks of a worker file, which exports them as `handler`, off the main thread. A worker that dies is replaced. */
export class WorkerPool<Offered extends Tasks> {
  private readonly pool: Piscina<Call, Outcome>;
  private readonly onCrash: PoolOptions['onCrash'];
  private readonly isDatabaseLocked: () => boolean;
  private isClosed = false;
  private running = 0;

  constructor({ onCrash, isDatabaseLocked, ...options }: PoolOptions) {
    this.onCrash = onCrash;
    this.isDatabaseLocked = isDatabaseLocked;
    // With atomics, an idle thread's event loop stands still, and never reaps the processes that it has stopped.
    this.pool = new Piscina({ idleTimeout: IDLE_MS, ...options, name: 'handler', atomics: 'disabled' });
    // A thread that fails as it starts, or between tasks.
    this.pool.on('error', (error) => {
      onCrash(error);
      // This fails the tasks that wait for it, and leaves the pool usable.
      if (this.pool.threads.length === 0) void this.pool.destroy();
    });
  }

  async run<Name extends keyof Offered & string>(
    task: Name,
    ...args: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    if (this.isClosed) throw new UserError(CRASHED, 'unavailable');
    this.running++;
    const outcome = await this.pool
      .run({ task, args })
      .finally(() => this.running--)
      .catch((error: unknown) => {
        if (!this.isClosed) this.recoverFrom(error);
        throw userErrorOf(error) ?? new UserError(CRASHED, 'unavailable');
      });
    return resultOf(outcome) as Awaited<ReturnType<Offered[Name]>>;
  }

  private recoverFrom(error: unknown): void {
    this.onCrash(error);
    // Beyond its least threads, Piscina starts one only for a new task, so those in its queue would wait for ever.
    if (this.pool.queueSize > 0) this.pool.run({ task: '', args: [] }).catch(() => undefined);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    // Stopping a thread whose wait for the lock then fails would abort the whole process.
    while (this.running > 0 && this.isDatabaseLocked()) await setTimeout(50);
    return this.pool.destroy();
  }
}
