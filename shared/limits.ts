/** Just under the longest string that Node can hold. */
export const MAX_FILE_BYTES = 500_000_000;
/** What a compressed file may hold. */
export const MAX_UNPACKED_BYTES = 500_000_000;
/** In characters. A JSON record counts as a row. */
export const MAX_ROW_LENGTH = 20_000_000;
export const MAX_NESTING = 100;
/** Different keys in the records of one file. */
export const MAX_FIELDS = 10_000;
/** Records times keys, whether or not each record has each key. */
export const MAX_RECORD_CELLS = 200_000_000;
export const MAX_LABELS = 5000;
export const MAX_LABEL_LENGTH = 500;
export const MAX_NAME_LENGTH = 100;
export const MAX_BUDGET = 10_000_000;
export const MAX_SEED = 2 ** 32 - 1;
export const MAX_FILES = 200;
/** Beside the one that a decision is on. */
export const MAX_ITEMS_AT_ONCE = 200;
export const MAX_NOTE_LENGTH = 2000;
export const MAX_GUIDELINES_LENGTH = 20_000;
export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 200;
export const INVITATION_DAYS = 7;
/** Requests and socket messages are counted over this time. */
export const RATE_WINDOW_SECONDS = 5;
