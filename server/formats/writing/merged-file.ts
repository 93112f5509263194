import { UserError } from '../../../shared/errors.ts';
import { holdsLabels } from '../../../shared/imports.ts';
import { plainName } from '../column-names.ts';
import type { Row } from '../containers/grid.ts';
import { jsonText } from '../containers/values.ts';
import { openSource } from '../source.ts';
import { understand, type UnderstoodFile } from '../understand.ts';
import { correctedOriginal, type Corrections } from './corrected-original.ts';
import { itemsIn, placeRows, type PlacedFile } from './placed-rows.ts';
import { TABLE_WRITERS } from './table-writers.ts';

type Part = { file: UnderstoodFile; row: Row };

const cannotMerge = () =>
  new UserError(
    'The annotators’ files have different items, and cannot be merged into one. Export the cleaned table, or name one file (on the command line: --file).',
  );

/** Each item's first row, in the order of the files. */
function firstRows(placed: PlacedFile[]): Part[] {
  const parts = new Map<number, Part>();
  for (const { file, rows } of placed)
    for (const { row, item } of rows) if (!parts.has(item)) parts.set(item, { file, row });
  return [...parts.values()];
}

function joinedRecords(parts: Part[], { table, reading }: UnderstoodFile): string[] {
  const records = parts.map(({ file, row }) => {
    if (file.reading.format !== reading.format || !file.table.recordOf) throw cannotMerge();
    return jsonText(file.table.recordOf(row));
  });
  return table.rowWord ? [`[${records.join(',\n')}]\n`] : records.map((record) => `${record}\n`);
}

/** The first file's columns, filled from the columns of the others that have the same role or name. */
async function joinedCells(parts: Part[], { table, reading: { format, roles } }: UnderstoodFile) {
  if (format !== 'csv' && format !== 'xlsx' && format !== 'parquet') throw cannotMerge();
  const columnsIn = new Map<UnderstoodFile, number[]>();
  for (const file of new Set(parts.map((part) => part.file))) {
    const names = file.table.columns.map(plainName);
    // The labels are filled in afterwards.
    const find = (name: string, column: number) =>
      holdsLabels(roles[column])
        ? -1
        : roles[column] === 'other'
          ? names.indexOf(plainName(name))
          : file.reading.roles.indexOf(roles[column]);
    columnsIn.set(file, table.columns.map(find));
  }
  const rowAt = (index: number) =>
    columnsIn.get(parts[index].file)?.map((column) => parts[index].row.cells[column] ?? '') ?? [];
  return TABLE_WRITERS[format](
    { columns: table.columns.map((name) => ({ name })), rowCount: parts.length, rowAt },
    table.delimiter,
  );
}

/** One file in the format of the first, with every item of the annotators' files and its current label. */
export async function mergedFile(
  files: UnderstoodFile[],
  annotators: UnderstoodFile[],
  corrections: Corrections,
): Promise<{ name: string; bytes: Uint8Array }> {
  const placed = placeRows(files, annotators, corrections.ids);
  const covered = placed.map(itemsIn);
  const all = new Set(covered.flatMap((items) => [...items]));
  const whole = placed.find(({ file }, at) => covered[at].size === all.size && !file.table.isArchive);
  if (whole)
    return { name: whole.file.source.name, bytes: await correctedOriginal(whole, corrections, 'annotator') };

  const [{ source, reading, table }] = annotators;
  if (!reading.roles.includes('item')) throw cannotMerge();
  const isJson = table.recordOf && openSource(source).container() !== 'parquet';
  const chunks = isJson
    ? joinedRecords(firstRows(placed), annotators[0])
    : await joinedCells(firstRows(placed), annotators[0]);
  const bytes = Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk)));
  const joined = await understand(
    { name: source.name, bytes },
    isJson
      ? {
          ...reading,
          roles: undefined,
          named: new Map(table.columns.map((name, at) => [name, reading.roles[at]])),
        }
      : { ...reading, hasHeader: true, sheet: undefined },
  );
  // The other files are read too, so that a text with spans is cut into the same tokens.
  const later = { ...joined, batch: Math.max(...files.map(({ batch }) => batch)) + 1 };
  const [rows] = placeRows([...files, later], [later], corrections.ids);
  return { name: source.name, bytes: await correctedOriginal(rows, corrections, 'annotator') };
}
