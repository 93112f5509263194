import { setImmediate } from 'node:timers/promises';
import { answerCalls, type Call, type ProcessMessage, type Tasks } from './protocol.ts';

const REPORT_INTERVAL_MS = 200;
let reportedAt = 0;

const send = (message: ProcessMessage) =>
  process.send?.(message, (error: Error | null) => error && process.exit(1));

/** Tells the parent how far a task is. Pausing also lets this process notice that the parent has gone. */
export async function reportToParent(done: number): Promise<void> {
  if (Date.now() - reportedAt < REPORT_INTERVAL_MS) return;
  reportedAt = Date.now();
  send({ done });
  await setImmediate();
}

/** The child's side of a WorkerProcess. */
export function serveParent(tasks: Tasks): void {
  const answer = answerCalls(tasks);
  process.on('message', (call: Call) => void answer(call).then(send));
  process.on('disconnect', () => process.exit(0));
}
