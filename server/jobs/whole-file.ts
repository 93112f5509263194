import { renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Has `write` fill an empty draft beside `path`, which takes that name only once it is whole and on disk.
 * A failure or Ctrl-C leaves no draft, and whatever was at `path` as it was.
 */
export async function makeWhole(path: string, mode: number, write: (draft: string) => Promise<void>) {
  const draft = join(dirname(path), `.goldpan-${Math.random().toString(36).slice(2)}.partial`);
  const cleanUp = () => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    // SQLite keeps a journal beside a draft that is a database.
    for (const file of [draft, `${draft}-journal`]) rmSync(file, { force: true });
  };
  // Only here: a listener waits for the event loop, so it would keep Ctrl-C from stopping a long calculation.
  const stop = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const file = await open(draft, 'wx', mode);
    await write(draft)
      .then(() => file.sync())
      .finally(() => file.close());
    renameSync(draft, path);
  } finally {
    cleanUp();
  }
}
