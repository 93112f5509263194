import { EventEmitter } from 'node:events';

/** Says how far a step has come that many use cases share, such as a fit, to a caller that shows progress. */
export const longSteps = new EventEmitter<{ progress: [done: number, step: string] }>();

const ROWS_PER_REPORT = 5000;

/** The same function for a table's rows, which also says how far the writing is. */
export const reportingRows =
  (rowCount: number, rowAt: (row: number) => string[]) =>
  (row: number): string[] => {
    if (row % ROWS_PER_REPORT === 0) longSteps.emit('progress', row / rowCount, 'writing');
    return rowAt(row);
  };
