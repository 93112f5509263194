import { assertIntact } from '../refusals.ts';

export const MAX_SHEET_ROWS = 1_048_576;
export const MAX_SHEET_COLUMNS = 16_384;

/** Lines count from 1, as in a sheet, and columns from 0. */
export interface Place {
  line: number;
  column: number;
}

export interface Range {
  first: Place;
  last: Place;
}

const columnLetters = (column: number): string =>
  (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const addressOf = ({ line, column }: Place): string => `${columnLetters(column)}${line}`;

/** The column of "AB" or "AB12". */
export function columnOf(address: string): number {
  let number = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) number = number * 26 + (address.charCodeAt(at) & 31);
  return number - 1;
}

/** "A1:C3", or "A1" alone. */
export function rangeOf(reference = ''): Range {
  assertIntact(/^[A-Z]{1,3}[1-9]\d*(:[A-Z]{1,3}[1-9]\d*)?$/.test(reference));
  const [first, last = first] = reference
    .split(':')
    .map((address) => ({ line: Number(address.replace(/\D+/, '')), column: columnOf(address) }));
  return { first, last };
}
