import { percent } from '../../shared/wording.ts';
import { longSteps } from '../services/long-steps.ts';
import { setStatusLine, tell } from './output.ts';

const BAR_WIDTH = 24;
/** What is over sooner needs no bar. */
const FIRST_SHOWN_MS = 300;
const REDRAW_MS = 100;
const LOG_INTERVAL_MS = 15_000;

/** Runs `work` with its progress as a bar on one line of a terminal, or now and then in a log. */
export async function withProgressBar<Result>(
  title: string,
  work: (onProgress: (done: number, remark?: string) => void) => Result | Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let dueAt = Date.now() + (stderr.isTTY ? FIRST_SHOWN_MS : LOG_INTERVAL_MS);
  try {
    return await work((done, remark) => {
      if (Date.now() < dueAt) return;
      dueAt = Date.now() + (stderr.isTTY ? REDRAW_MS : LOG_INTERVAL_MS);
      const state = `${percent(done)}${remark ? `, ${remark}` : ''}`;
      const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      if (stderr.isTTY) setStatusLine(`${title} ${bar} ${state}`);
      else tell(`${title}: ${state}`);
    });
  } finally {
    setStatusLine();
  }
}

/** Runs `work` with a bar for any fit in it, and for any table that it writes. */
export const withLongSteps = <Result>(title: string, work: () => Result | Promise<Result>): Promise<Result> =>
  withProgressBar(title, async (onProgress) => {
    longSteps.on('progress', onProgress);
    try {
      return await work();
    } finally {
      longSteps.off('progress', onProgress);
    }
  });
