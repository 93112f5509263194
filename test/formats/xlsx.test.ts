import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { xlsxChunks } from '../../server/formats/containers/xlsx/write.ts';
import { openWorkbook } from '../../server/formats/containers/xlsx/open.ts';
import { expectToSurviveDamage, fixture, tableOf } from '../support/binary.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const { bytes: sample } = fixture('xlsxwriter.xlsx');

const gridIn = async (bytes) => (await openWorkbook({ name: 'a.xlsx', bytes }))[0].grid;
const partsOf = (bytes) =>
  Object.fromEntries(
    Object.entries(unzipSync(bytes)).map(([path, part]) => [path, Buffer.from(part).toString()]),
  );
const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, part]) => [path, Buffer.from(part)])), {
    level: 0,
  });
const withSheet = (rows, after = '') =>
  zipped({ ...partsOf(sample), [SHEET]: `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>` });
const written = async (columns, rows) => Buffer.concat([...(await xlsxChunks(tableOf(columns, rows)))]);

function rowsOf(grid) {
  const rows = [];
  grid.eachRow((row) => rows.push(row));
  return rows;
}

const cellsIn = async (bytes) => rowsOf(await gridIn(bytes)).map(({ cells }) => cells);

async function edited(bytes, ...edits) {
  const grid = await gridIn(bytes);
  const rows = rowsOf(grid);
  return grid.edited(edits.map(([line, column, text]) => ({ row: rows[line - 1], column, text })));
}

const awkward = fc.constantFrom(
  ...'_x000D_ _x000D \r \n \t \0 \ud800 \uffff 😀 & < " = 0 7 . true'.split(' '),
  ' ',
);
const anyText = fc.oneof(
  fc.string({ unit: awkward, minLength: 1 }),
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.double().map(String),
);

describe('reading', () => {
  test('gives the visible sheets, with cells from A1', async () => {
    const sheets = await openWorkbook(fixture('xlsxwriter.xlsx'));
    expect(sheets.map(({ sheet }) => sheet)).toEqual(['Votes', 'R&D']);
    expect(sheets.map(({ grid }) => [grid.name, grid.size])).toEqual([
      ['xlsxwriter.xlsx', 17],
      ['xlsxwriter.xlsx', 2],
    ]);
    expect(rowsOf(sheets[1].grid)).toMatchObject([
      { line: 1, cells: ['', ''] },
      { line: 2, cells: ['', 'x'] },
    ]);
  });

  test('every kind of cell is the text that a user expects', async () => {
    expect(Object.fromEntries((await cellsIn(sample)).slice(1))).toEqual({
      whole: '3',
      noise: '0.3',
      large: '1000000000000000000000',
      digits: '12345678901234567890',
      code: '007',
      date: '2024-02-29',
      moment: '2024-02-29T13:05:09',
      time: '13:05:00',
      duration: '36:00:00',
      percent: '0.25',
      unit: '2',
      boolean: 'true',
      escapes: ' a\r\nb _x000D_ \x01 😀',
      formula: '2',
      error: '#N/A',
      rich: 'so calm',
    });
  });

  test('a sheet that cannot be used still has a size', async () => {
    expect((await gridIn(fixture('openpyxl-uncalculated.xlsx').bytes)).size).toBe(2);
  });

  test('dates may count from 1904', async () => {
    const parts = partsOf(sample);
    parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace('<workbookPr', '$& date1904="1"');
    expect((await cellsIn(zipped(parts)))[6][1]).toBe('2028-03-01');
  });

  test('reads character references and CDATA, but not phonetic guides', async () => {
    const text = '<r><t>&#128512;&#x41;&amp;lt;</t></r><r><t><![CDATA[<b>]]></t></r><rPh><t>no</t></rPh>';
    expect(await cellsIn(withSheet(`<row><c t="inlineStr"><is>${text}</is></c></row>`))).toEqual([
      ['😀A&lt;<b>'],
    ]);
  });

  test('a merged value fills its range, unless it is a title', async () => {
    const rows = '<row><c><v>1</v></c></row><row><c><v>2</v></c><c/><c><v>3</v></c></row>';
    const merges = '<mergeCells><mergeCell ref="A1:C1"/><mergeCell ref="A2:B1048576"/></mergeCells>';
    expect(await cellsIn(withSheet(rows, merges))).toEqual([
      ['1', '', ''],
      ['2', '2', '3'],
    ]);
  });

  test.each([
    [
      'a formula without a result',
      fixture('openpyxl-uncalculated.xlsx').bytes,
      'line 2: the formula in cell B2',
    ],
    [
      'formulas with stand-in zeros',
      withSheet('<row><c><f>1+1</f><v>0</v></c></row>'),
      'never been calculated',
    ],
    [
      'a huge, empty extent',
      withSheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
      'XFD1048576',
    ],
    ['a missing string', withSheet('<row><c t="s"><v>999</v></c></row>'), 'damaged'],
    ['a repeated row', withSheet('<row r="1"/><row r="1"/>'), 'damaged'],
    ['another archive', fixture('zip64.zip').bytes, 'not an Excel workbook'],
  ])('refuses %s', async (_, bytes, message) => {
    await expect(cellsIn(bytes)).rejects.toThrow(message);
  });

  test.each([SHEET, 'xl/workbook.xml', 'xl/styles.xml'])('survives damage to %s', (path) => {
    const parts = partsOf(sample);
    return expectToSurviveDamage(Buffer.from(parts[path]), (part) =>
      cellsIn(zipped({ ...parts, [path]: part })),
    );
  });
});

describe('editing', () => {
  test.each(['xlsxwriter.xlsx', 'libreoffice.xlsx'])('an edit to %s changes only its cell', async (name) => {
    const { bytes } = fixture(name);
    const before = await cellsIn(bytes);
    await fc.assert(
      fc.asyncProperty(fc.nat(before.length - 1), fc.nat(4), anyText, async (row, column, text) => {
        const isMerged = name === 'libreoffice.xlsx' && column === 1 && row >= 1 && row <= 3;
        fc.pre(!isMerged);
        const expected = before.map((cells) =>
          Array.from({ length: Math.max(3, column + 1) }, (_, at) => cells[at] ?? ''),
        );
        expected[row][column] = text;
        expect(await cellsIn(await edited(bytes, [row + 1, column, text]))).toEqual(expected);
      }),
    );
  });

  test('keeps the other parts, and the style and kind of a cell', async () => {
    const before = partsOf(sample);
    const after = partsOf(
      await edited(sample, [2, 0, '5'], [2, 2, '5'], [3, 2, '05'], [4, 2, '=1+1'], [6, 1, '008']),
    );
    expect(Object.keys(before).filter((path) => after[path] !== before[path])).toEqual([
      SHEET,
      'xl/workbook.xml',
    ]);
    expect(after[SHEET]).toContain('<c r="C2"><v>5</v></c>');
    expect(after[SHEET]).toMatch(/<c r="B6" s="\d+"><v>8</);
    for (const address of ['A2', 'C3', 'C4'])
      expect(after[SHEET]).toContain(`<c r="${address}" t="inlineStr">`);
    expect(after[SHEET].split('</sheetData>')[1]).toBe(before[SHEET].split('</sheetData>')[1]);
  });

  test('a new column of numbers holds numbers, and widens the dimension', async () => {
    const xml = partsOf(await edited(sample, [1, 3, 'confidence'], [2, 3, '0.5']))[SHEET];
    expect(xml).toContain('<c r="D2"><v>0.5</v></c>');
    expect(xml).toContain('<dimension ref="A1:D17"/>');
  });

  test('copes with prefixes, comments, absent rows and absent addresses', async () => {
    const rows =
      '<x:row><!-- <x:c> --><x:c><x:v>1</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row><x:row r="3"/><x:row><x:c><x:v>4</x:v></x:c></x:row>';
    const sheet = `<x:worksheet xmlns:x="main"><x:sheetData>${rows}</x:sheetData></x:worksheet>`;
    const bytes = await edited(
      zipped({ ...partsOf(sample), [SHEET]: sheet }),
      [1, 0, 'a'],
      [2, 1, 'b'],
      [3, 0, 'c'],
    );
    expect(await cellsIn(bytes)).toEqual([
      ['a', '2'],
      ['', 'b'],
      ['c', ''],
      ['4', ''],
    ]);
    expect(partsOf(bytes)[SHEET]).not.toMatch(/<\/?[^x/!]/);
  });

  test('overwriting a formula drops the calculation chain', async () => {
    const parts = partsOf(
      withSheet(
        '<row><c><f t="shared" si="0" ref="A1:A2">B1&amp;$B$1</f><v>1</v></c></row><row><c><f t="shared" si="0"/><v>2</v></c></row>',
      ),
    );
    const insert = (path, xml) => (parts[path] = parts[path].replace('</', `${xml}</`));
    parts['xl/calcChain.xml'] = '<calcChain><c r="A1" i="1"/></calcChain>';
    insert('xl/_rels/workbook.xml.rels', '<Relationship Id="c" Type="r/calcChain" Target="calcChain.xml"/>');
    insert('[Content_Types].xml', '<Override PartName="/xl/calcChain.xml" ContentType="s.calcChain+xml"/>');
    const after = partsOf(await edited(zipped(parts), [2, 0, '7']));
    expect(after[SHEET]).toContain('$B$1</f><v>1</v></c></row><row r="2"><c r="A2"><v>7</v></c>');
    expect(JSON.stringify(after)).not.toContain('calcChain');
    await expect(edited(zipped(parts), [1, 0, '7'])).rejects.toThrow('shared formula');
  });

  test('refuses to change a merged cell', async () => {
    await expect(edited(fixture('libreoffice.xlsx').bytes, [3, 1, 'x'])).rejects.toThrow('cell B3 is merged');
  });

  test('refuses to change part of an array formula', async () => {
    const bytes = withSheet('<row><c><f t="array" ref="A1:B1">C1:D1</f><v>1</v></c><c><v>2</v></c></row>');
    await expect(edited(bytes, [1, 1, '3'])).rejects.toThrow('cell B1 is part of the array formula');
  });
});

describe('writing', () => {
  test('any text reads back as it was', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(anyText, fc.integer().map(String))), async (rows) => {
        const bytes = await written([{ name: 'text' }, { name: 'n', isNumber: true }], rows);
        expect(await cellsIn(bytes)).toEqual([['text', 'n'], ...rows]);
      }),
    );
  });

  test('only a column of numbers holds numbers', async () => {
    const xml = partsOf(await written([{ name: 'id' }, { name: 'n', isNumber: true }], [['7', '0.50']]))[
      SHEET
    ];
    expect(xml.match(/<v>.*?<\/v>/g)).toEqual(['<v>0.5</v>']);
  });

  test("stops at Excel's limits", async () => {
    const columns = [{ name: 'text' }];
    expect((await cellsIn(await written(columns, [['a'.repeat(32_767)]])))[1][0]).toHaveLength(32_767);
    await expect(written(columns, [['a'.repeat(32_768)]])).rejects.toThrow('cell A2 would have 32,768');
    await expect(written(columns, new Array(1_048_576))).rejects.toThrow('1,048,576 rows');
    await expect(written(new Array(16_385), [])).rejects.toThrow('16,385 columns');
  });
});
