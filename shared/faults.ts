import { messageOf, UserError } from './errors.ts';

const NOT_STORED = 'What was stored before is safe.';
const LOCKED = /^SQLITE_(BUSY|LOCKED)/;

/** By the code of SQLite's or Node's error. */
const FAULTS: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)$/, `The disk is full. ${NOT_STORED} Free some space, and try again.`],
  [
    /^SQLITE_IOERR/,
    `The disk failed to read or write, and may be full. ${NOT_STORED} Check it, and try again.`,
  ],
  [LOCKED, `Another program keeps the database locked. ${NOT_STORED} Close it, and try again.`],
  [/^SQLITE_READONLY/, 'The database cannot be written. Check who owns the data folder and its files.'],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'The database is damaged. Move the data folder aside, and bring back a backup with "goldpan restore".',
  ],
  [/^ERR_WORKER_OUT_OF_MEMORY$/, `goldpan ran out of memory for this. ${NOT_STORED}`],
];

export const codeOf = (error: unknown): string | undefined => (error as { code?: string } | undefined)?.code;

export const isLockedError = (error: unknown): boolean => LOCKED.test(codeOf(error) ?? '');

/** The error in words for the user, if it is their input or their machine that is at fault, and not goldpan. */
export function userErrorOf(error: unknown): UserError | undefined {
  if (error instanceof UserError) return error;
  const message = FAULTS.find(([codes]) => codes.test(codeOf(error) ?? ''))?.[1];
  return message === undefined ? undefined : new UserError(message, 'unavailable');
}

/** As `messageOf`, but in the user's words where there are any. */
export const reasonOf = (error: unknown): string => messageOf(userErrorOf(error) ?? error);
