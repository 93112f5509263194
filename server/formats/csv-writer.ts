import Papa from 'papaparse';

/** Starts like a formula, but cannot call or compute anything: -1.5, -LRB-, @user, --, or a lone sign. */
const HARMLESS = /^([-+]?\d*\.?\d+(e[-+]?\d+)?|[-+@][\p{L}\p{M}\p{N}_-]*|[-+=@][-+=:;.,()<>]*)$/u;

/** Whether a spreadsheet could run this cell as a formula. */
const isFormula = (cell: string): boolean => /^[=+\-@\t\r]/.test(cell) && !HARMLESS.test(cell);

/** A leading apostrophe makes a spreadsheet show the cell as text. */
const guarded = (cell: string): string => (isFormula(cell) ? `'${cell}` : cell);

export const unguarded = (cell: string): string =>
  cell.startsWith("'") && isFormula(cell.slice(1)) ? cell.slice(1) : cell;

export function csvText(rows: string[][], delimiter = ','): string {
  const safeRows = rows.map((cells) => cells.map(guarded));
  // Spreadsheets in much of Europe split at semicolons, where a formula could otherwise begin.
  return Papa.unparse(safeRows, { delimiter, newline: '\n', quotes: (cell: string) => /[;\t]/.test(cell) });
}

const ROWS_PER_CHUNK = 5000;

/** A whole CSV file in pieces, so that a large one need not be held in memory. */
export function* csvChunks(
  header: string[],
  rowCount: number,
  rowAt: (index: number) => string[],
  delimiter?: string,
): Generator<string> {
  yield `${csvText([header], delimiter)}\n`;
  for (let first = 0; first < rowCount; first += ROWS_PER_CHUNK) {
    const length = Math.min(ROWS_PER_CHUNK, rowCount - first);
    yield `${csvText(
      Array.from({ length }, (_, index) => rowAt(first + index)),
      delimiter,
    )}\n`;
  }
}

/** Six significant digits are more than any probability here can claim. */
export const probabilityCell = (probability: number): string => String(Number(probability.toPrecision(6)));
