import type { Dataset } from '../../shared/dataset.ts';
import { holdsLabels } from '../../shared/imports.ts';
import { MAX_LABEL_LENGTH } from '../../shared/limits.ts';
import { counted, listed, quoted } from '../../shared/wording.ts';
import { className } from './class-names.ts';
import { findColumn } from './column-names.ts';
import { unguarded } from './csv-writer.ts';
import { isSameText } from './joining/collected-rows.ts';
import { labelSpeller, type Vocabulary } from './label-spelling.ts';
import { nameReader } from './layouts/layout.ts';
import { comparableTags, withSchemes } from './layouts/span-tags.ts';
import { cleanName, Codes, isWholeNumber } from './names.ts';
import type { SourceFile } from './source-file.ts';
import { openSource } from './source.ts';
import { headerError, rowError, type Table } from './tables/table.ts';
import { openTable, understand, type UnderstoodFile } from './understand.ts';

type Known = Pick<Dataset, 'ids' | 'texts'> & Vocabulary;

/** Is handed each row's item and label as the file has it. */
type Take = (item: number, cell: string, row: { line: number }, note?: string) => void;

function idAndLabelColumns(table: Table): [number, number] {
  const { columns } = table;
  const item = findColumn(columns, 'item');
  // Beside a correction, the label is the one that was corrected.
  const label = (['correction', 'gold', 'label'] as const)
    .map((kind) => findColumn(columns, kind))
    .find((column) => column >= 0);
  if (item >= 0 && label !== undefined) return [item, label];
  if (columns.length === 2) return item === 1 || label === 0 ? [1, 0] : [0, 1];
  throw headerError(
    table,
    `it is not clear which of ${listed(columns)} hold the item and its label.`,
    'Name those two columns item and label.',
  );
}

function readById(table: Table, items: Codes, take: Take): void {
  const [idColumn, labelColumn] = idAndLabelColumns(table);
  const idIn = nameReader(table, idColumn);
  const noteColumn = findColumn(table.columns, 'note');
  const classNames = table.classNames?.get(labelColumn);
  table.eachRow((row) => {
    const id = idIn(row);
    const item = items.find(cleanName(row.cells[idColumn])) ?? items.find(id) ?? items.find(unguarded(id));
    if (item === undefined)
      throw rowError(
        table,
        row,
        `the dataset has no item ${quoted(id)}.`,
        'Correct the id, or remove the row.',
      );
    take(item, className(table, row, row.cells[labelColumn], classNames), row, row.cells[noteColumn]);
  });
}

/** A file of tagged sentences has the dataset's tokens, from the first on. */
function readByPosition(file: UnderstoodFile, { texts }: Known, take: Take): void {
  const { table, reading } = file;
  const [words, column] = [reading.roles.indexOf('text'), reading.roles.findLastIndex(holdsLabels)];
  if (column < 0) throw headerError(table, 'no column holds tags.', 'Put a tag after each token.');
  let item = 0;
  table.eachSentence?.(({ rows }) => {
    comparableTags(file, rows, column).forEach((tag, at) => {
      const word = rows[at].cells[words];
      if (item >= texts.length || !isSameText(word, texts[item]))
        throw rowError(
          table,
          rows[at],
          `token ${item + 1} is ${quoted(word)}, unlike the dataset’s.`,
          'Give it the same tokens in the same order.',
        );
      take(item++, tag, rows[at]);
    });
  });
}

export interface LabelFile {
  /** By item index, in the order of the file. */
  labels: Map<number, string>;
  notes: Map<number, string>;
  notices: string[];
}

/** Reads decisions or gold labels: `item,label` in any table format, or the dataset's sentences with their tags. */
export async function readLabelFile(file: SourceFile, dataset: Known): Promise<LabelFile> {
  const items = new Codes(dataset.ids);
  const usual = new Set(dataset.labels);
  const areNames = usual.size > 1 && !dataset.labels.some((label) => /^-?\d/.test(label));
  const spell = labelSpeller(dataset.labels);
  const { nameOf = String } = dataset;
  const source = openSource(file);
  let { table } = await openTable(source);
  // A first row that begins with an item's id is data, however much it looks like a header.
  const startsWithItem =
    table.isGrid && table.header && items.find(cleanName(table.header.cells[0])) !== undefined;
  if (startsWithItem && findColumn(table.columns, 'item') < 0)
    ({ table } = await openTable(source, { hasHeader: false }));

  const labels = new Map<number, string>();
  const notes = new Map<number, string>();
  let emptyRows = 0;
  const take: Take = (item, cell, row, note = '') => {
    if (note.trim()) notes.set(item, unguarded(note.trim()));
    const typed = spell(cell);
    const label = nameOf(usual.has(typed) ? typed : unguarded(typed));
    const earlier = labels.get(item) ?? label;
    const refuse = (problem: string, remedy: string) => rowError(table, row, problem, remedy);
    if (label === '') emptyRows++;
    else if (label.length > MAX_LABEL_LENGTH)
      throw refuse(
        `the label has over ${MAX_LABEL_LENGTH} characters.`,
        'Check that the column holds labels.',
      );
    else if (areNames && isWholeNumber(label))
      throw refuse(
        `the label is the number ${label}, but the dataset’s labels are names.`,
        `Write the name, such as ${listed(dataset.labels, 3)}.`,
      );
    else if (earlier !== label)
      throw refuse(
        `item ${quoted(dataset.ids[item])} is ${quoted(label)} here and ${quoted(earlier)} above.`,
        'Keep one of them.',
      );
    else labels.set(item, label);
  };
  if (table.eachSentence) readByPosition(withSchemes(await understand(file, {}, source)), dataset, take);
  else readById(table, items, take);

  const unvoted = [...new Set(labels.values())].filter((label) => !usual.has(label));
  const notices = [
    emptyRows > 0 && `${file.name}: passed over ${counted(emptyRows, 'row')} without a label.`,
    unvoted.length > 0 &&
      `${file.name}: nobody voted for ${listed(unvoted)}. Check the spelling if that is unexpected.`,
  ].filter((notice) => typeof notice === 'string');
  return { labels, notes, notices };
}
