import { fileError } from '../../../../shared/errors.ts';
import { groupBy } from '../../../../shared/group-by.ts';
import type { Chunks } from '../../composed-table.ts';
import type { CellEdit } from '../grid.ts';
import { spliced, type TextEdit } from '../text-file.ts';
import { zipChunks } from '../zip-writer.ts';
import { addressOf, MAX_SHEET_COLUMNS, type Range } from './address.ts';
import { cellXml, storedNumber } from './cell-xml.ts';
import { formatOf, type Sheet, type SheetCells } from './cells.ts';
import { ColumnTypes } from './column-types.ts';
import { plainNumber } from './numbers.ts';
import { forgetCalculation } from './recalculation.ts';
import { scanSheet, type StoredRow } from './sheet.ts';
import { elementXml, prefixAt } from './xml.ts';

type EditsByLine = Map<number, CellEdit[]>;

/** Refuses an edit that would change other cells too. */
function checkIndependent({ name }: Sheet, cells: SheetCells, byLine: EditsByLine): void {
  const refuseWithin = (ranges: Range[], problem: string, remedy: string) => {
    for (const { first, last } of ranges)
      for (let line = first.line; line <= last.line && line < cells.rows.length; line++)
        for (const { column } of byLine.get(line) ?? [])
          if (column >= first.column && column <= last.column)
            throw fileError(name, line, `cell ${addressOf({ line, column })} ${problem}`, remedy);
  };
  refuseWithin(cells.merges, 'is merged with others.', 'Unmerge it, or export a new table.');
  refuseWithin(
    cells.jointFormulas,
    'is part of the array formula or shared formula of other cells.',
    'Paste its column as values, or export a new table.',
  );
}

/** Only the rows with an edit in them are read again. */
function* splicesFor(sheet: Sheet, cells: SheetCells, byLine: EditsByLine): Generator<TextEdit> {
  const { xml, dimension, types } = cells;
  // A new or empty column is judged by what is put in it.
  const newTypes = new ColumnTypes();
  let lastColumn = cells.width - 1;
  for (const { column, text } of [...byLine.values()].flat()) {
    if (text) newTypes.count(column, storedNumber(text, plainNumber) ? 'n' : 'inlineStr');
    lastColumn = Math.max(lastColumn, column);
  }
  if (dimension && lastColumn >= cells.width) {
    const ref = `A1:${addressOf({ line: cells.rows.length - 1, column: lastColumn })}`;
    yield [dimension.start, dimension.end, elementXml(`${prefixAt(xml, dimension.start)}dimension`, { ref })];
  }

  for (const [line, edits] of byLine) {
    const span = cells.spans[line];
    const prefix = prefixAt(xml, span.start);
    const rowXml = xml.slice(span.start, span.end);
    let row: Pick<StoredRow, 'attributes' | 'cells'> = { attributes: {}, cells: [] };
    if (rowXml) scanSheet(rowXml, (stored) => (row = stored));
    const old = new Map(row.cells.map((cell) => [cell.column, cell]));
    const content = new Map(row.cells.map(({ column, start, end }) => [column, rowXml.slice(start, end)]));
    for (const { column, text } of edits) {
      const style = (old.get(column) ?? row).attributes.s;
      const type = types.typeOf(column) ?? newTypes.typeOf(column) ?? 'inlineStr';
      const look = { type, format: formatOf(sheet.workbook, style), style, prefix };
      content.set(column, cellXml(sheet.name, { line, column }, text, look));
    }
    const ordered = [...content].sort(([a], [b]) => a - b).map(([, cell]) => cell);
    // "spans" is only a hint, and may now be wrong.
    const attributes = { ...row.attributes, r: String(line), spans: undefined };
    yield [span.start, span.end, elementXml(`${prefix}row`, attributes, ordered.join(''))];
  }
}

export function editedWorkbook(sheet: Sheet, cells: SheetCells, edits: CellEdit[]): Uint8Array {
  const { workbook, name, path } = sheet;
  const changes = edits.filter(({ row, column, text }) => text !== (cells.rows[row.at]?.[column] ?? ''));
  if (changes.length === 0) return workbook.bytes;
  if (changes.some(({ column }) => column >= MAX_SHEET_COLUMNS))
    throw fileError(name, undefined, 'the sheet has no room for another column.', 'Export a new table.');
  const byLine = groupBy(
    changes.toSorted((a, b) => a.row.at - b.row.at),
    ({ row }) => row.at,
  );
  checkIndependent(sheet, cells, byLine);
  const output = new Map<string, Chunks>([...workbook.parts].map(([part, bytes]) => [part, [bytes]]));
  output.set(path, spliced(cells.xml, splicesFor(sheet, cells, byLine)));
  if (cells.hasFormulas || [...output.keys()].some((part) => /calcChain/i.test(part)))
    forgetCalculation(workbook, output);
  return Buffer.concat([...zipChunks(output)]);
}
