import type { TableFormat } from '../../../shared/exports.ts';
import type { Chunks, ComposedTable } from '../composed-table.ts';
import { csvChunks } from '../csv-writer.ts';

const ROWS_PER_CHUNK = 5000;

function* jsonLinesChunks({ columns, rowCount, rowAt }: ComposedTable): Generator<string> {
  const keys = columns.map(({ name }) => `${JSON.stringify(name)}:`);
  const member = (cell: string, column: number) =>
    keys[column] + (cell === '' ? 'null' : columns[column].isNumber ? cell : JSON.stringify(cell));
  const lineAt = (row: number) => `{${rowAt(row).map(member).join(',')}}\n`;
  for (let first = 0; first < rowCount; first += ROWS_PER_CHUNK) {
    const length = Math.min(ROWS_PER_CHUNK, rowCount - first);
    yield Array.from({ length }, (_, index) => lineAt(first + index)).join('');
  }
}

export const TABLE_WRITERS: Record<
  TableFormat,
  (table: ComposedTable, delimiter?: string) => Chunks | Promise<Chunks>
> = {
  csv: ({ columns, rowCount, rowAt }, delimiter) =>
    csvChunks(
      columns.map(({ name }) => name),
      rowCount,
      rowAt,
      delimiter,
    ),
  jsonl: jsonLinesChunks,
  xlsx: async (table) => (await import('../containers/xlsx/write.ts')).xlsxChunks(table),
  parquet: async (table) => (await import('../containers/parquet/write.ts')).parquetChunks(table),
};
