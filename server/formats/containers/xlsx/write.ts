import { UserError } from '../../../../shared/errors.ts';
import { grouped } from '../../../../shared/wording.ts';
import type { Chunks, ComposedTable } from '../../composed-table.ts';
import { addressOf, MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from './address.ts';
import { type CellLook, cellXml } from './cell-xml.ts';
import { plainNumber } from './numbers.ts';
import { zipChunks } from '../zip-writer.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPREADSHEET = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const relationXml = (kind: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/${kind}" Target="${target}"/></Relationships>`;

/** The least that makes a workbook of one sheet. */
const FRAME = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${SPREADSHEET}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SPREADSHEET}.worksheet+xml"/></Types>`,
  '_rels/.rels': relationXml('officeDocument', 'xl/workbook.xml'),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': relationXml('worksheet', 'worksheets/sheet1.xml'),
};

function* sheetXml({ columns, rowCount, rowAt }: ComposedTable): Generator<string> {
  const asText: CellLook = { type: 'inlineStr' };
  const asNumber: CellLook = { type: 'n' };
  const corner = addressOf({ line: rowCount + 1, column: Math.max(columns.length - 1, 0) });
  yield `${DECLARATION}<worksheet ${MAIN}><dimension ref="A1:${corner}"/><sheetData>`;
  for (let line = 1; line <= rowCount + 1; line++) {
    let xml = `<row r="${line}">`;
    for (const [column, text] of (line === 1 ? columns.map(({ name }) => name) : rowAt(line - 2)).entries()) {
      if (text === '') continue;
      const isNumber = line > 1 && columns[column].isNumber;
      // Zeros after the point, as in 0.50, are no reason to store a number as text.
      const tidied = isNumber && /^-?\d+\.\d+$/.test(text) ? plainNumber(text) : text;
      xml += cellXml('The Excel export', { line, column }, tidied, isNumber ? asNumber : asText);
    }
    yield `${xml}</row>`;
  }
  yield '</sheetData></worksheet>';
}

/** The compressed file is made whole first, so that a refusal comes before any of it is sent. */
export function xlsxChunks(table: ComposedTable): Chunks {
  for (const [count, most, unit] of [
    [table.rowCount, MAX_SHEET_ROWS - 1, 'rows'],
    [table.columns.length, MAX_SHEET_COLUMNS, 'columns'],
  ] as const) {
    if (count <= most) continue;
    const problem = `This table has ${grouped(count)} ${unit}, and Excel has room for ${grouped(most)}.`;
    throw new UserError(`${problem} Export as CSV or Parquet instead.`);
  }
  const frame = Object.entries(FRAME).map(([path, xml]): [string, Chunks] => [path, [DECLARATION + xml]]);
  return [...zipChunks([...frame, ['xl/worksheets/sheet1.xml', sheetXml(table)]])];
}
