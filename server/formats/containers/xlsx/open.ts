import { once } from '../../../../shared/once.ts';
import { quoted } from '../../../../shared/wording.ts';
import type { SourceFile } from '../../source-file.ts';
import type { Grid } from '../grid.ts';
import { refuseAsDamaged, unlessDamaged } from '../refusals.ts';
import { readCells, type Sheet } from './cells.ts';
import { editedWorkbook } from './edit.ts';
import { readWorkbook, WORKBOOK } from './package.ts';

/** A sheet is read at first use, so that a fault in one does not bar the others. */
function gridOf(name: string, sheet: Sheet): Grid {
  const sheetCells = once(() => unlessDamaged(sheet.name, WORKBOOK, () => readCells(sheet)));
  return {
    name,
    get size() {
      return Math.max(sheetCells().rows.length - 1, 0);
    },
    eachRow(visit) {
      const { rows, width, refusal } = sheetCells();
      if (refusal) throw refusal;
      for (let line = 1; line < rows.length; line++) {
        const cells = new Array<string>(width);
        for (let column = 0; column < width; column++) cells[column] = rows[line]?.[column] ?? '';
        if (visit({ cells, line, at: line }) === false) return;
      }
    },
    edited: (edits) => unlessDamaged(sheet.name, WORKBOOK, () => editedWorkbook(sheet, sheetCells(), edits)),
  };
}

/** The visible sheets, in order. */
export async function openWorkbook(file: SourceFile): Promise<{ sheet: string; grid: Grid }[]> {
  const workbook = await readWorkbook(file).catch(refuseAsDamaged(file.name, WORKBOOK));
  return workbook.sheets.map(({ name: sheet, path }) => {
    const name = workbook.sheets.length > 1 ? `${file.name}, sheet ${quoted(sheet)}` : file.name;
    return { sheet, grid: gridOf(file.name, { workbook, name, path }) };
  });
}
