import { type ColumnSource, parquetWriteBuffer } from 'hyparquet-writer';
import { fileError } from '../../../../shared/errors.ts';
import { quoted } from '../../../../shared/wording.ts';
import type { Chunks, ComposedTable } from '../../composed-table.ts';

const ROWS_PER_GROUP = 50_000;

const refusal = (problem: string, row?: number) =>
  fileError('The Parquet export', row, problem, 'Export as CSV instead.');

/** It is int64 if they are all whole, else double. */
function numberColumn(name: string, texts: (string | null)[]): ColumnSource {
  const parsed = (parse: (text: string) => unknown) => texts.map((text) => text && parse(text));
  if (texts.every((text) => !text || /^-?\d{1,18}$/.test(text)))
    return { name, type: 'INT64', data: parsed(BigInt) };
  const row = texts.findIndex((text) => text !== 'NaN' && Number.isNaN(Number(text)));
  if (row >= 0)
    throw refusal(`${quoted(texts[row] ?? '')} in the column ${quoted(name)} is not a number.`, row + 1);
  return { name, type: 'DOUBLE', data: parsed(Number) };
}

export function parquetChunks({ columns, rowCount, rowAt }: ComposedTable): Chunks {
  const repeated = columns.find(({ name }, at) => columns.findIndex((each) => each.name === name) < at);
  if (repeated) throw refusal(`two columns are named ${quoted(repeated.name)}.`);
  const texts = columns.map(() => new Array<string | null>(rowCount).fill(null));
  for (let row = 0; row < rowCount; row++)
    rowAt(row).forEach((cell, column) => (texts[column][row] = cell || null));
  const columnData = columns.map(({ name, isNumber }, column): ColumnSource =>
    isNumber ? numberColumn(name, texts[column]) : { name, type: 'STRING', data: texts[column] },
  );
  return [new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: ROWS_PER_GROUP }))];
}
