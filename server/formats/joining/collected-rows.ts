import { NONE } from '../../../shared/dataset.ts';
import { MAX_LABEL_LENGTH, MAX_LABELS } from '../../../shared/limits.ts';
import { grouped, quoted } from '../../../shared/wording.ts';
import { NumberList } from '../../../shared/number-list.ts';
import { className } from '../class-names.ts';
import type { Row } from '../containers/grid.ts';
import { cleanName, Codes } from '../names.ts';
import { rowError, type Table } from '../tables/table.ts';
import type { UnderstoodFile } from '../understand.ts';
import type { Run } from './line-up.ts';
import { VectorRows } from './vector-rows.ts';

/** What an item has in another column: one value, or one for each annotator's row. */
export type OtherValue = string | [annotator: string, value: string][];

/** Told of each row that is read, with its item. */
export type RowWatcher = (table: Table, row: Row, item: number) => void;

const LIST = /^\[\s*(["'].*["'],.+|(-?\d+,\s*){2,}.+|-?\d+,-?\d+)\]$/;

const CHECK_THE_COLUMN = 'Check that the column holds labels, not ids or text.';

/** Spreadsheets and editors change these without being asked. */
export const isSameText = (a: string, b: string): boolean =>
  a === b || cleanName(a).replace(/\s+/g, ' ') === cleanName(b).replace(/\s+/g, ' ');

/** Everything that the files of one dataset say, as they say it. Layouts add to it, row by row. */
export class CollectedRows {
  readonly items = new Codes();
  readonly annotators = new Codes();
  readonly labels = new Codes();
  private readonly cast = {
    item: new NumberList(Int32Array),
    annotator: new NumberList(Int32Array),
    label: new NumberList(Int32Array),
  };
  /** Which votes came from which file. */
  readonly voteRanges: { file: UnderstoodFile; start: number; end: number }[] = [];
  readonly texts: string[] = [];
  readonly groups: string[] = [];
  readonly sentenceNames = new Codes();
  readonly otherColumns = new Map<string, (OtherValue | undefined)[]>();
  readonly vectors = { probability: new VectorRows(), embedding: new VectorRows() };
  /** For each column of given labels, the code that its votes are filed under, and its file. */
  readonly givenColumns = new Map<number, UnderstoodFile>();
  readonly runs: Run[] = [];
  readonly notices: string[] = [];
  readonly watch: RowWatcher;
  /** Items below this code came from a file with a row per item, and keep that order. */
  listedItems = 0;
  rowsWithoutVote = 0;

  constructor(watch: RowWatcher) {
    this.watch = watch;
  }

  addItem(id: string): number {
    const item = this.items.add(id);
    if (item === this.texts.length) {
      this.texts.push('');
      this.groups.push('');
    }
    return item;
  }

  addGivenColumn(file: UnderstoodFile): number {
    // No annotator can have this name, since files with a NUL are refused.
    const code = this.annotators.add(`\0${this.givenColumns.size}`);
    this.givenColumns.set(code, file);
    return code;
  }

  /** Makes the function that gives the code of a label that a file has in some row and column, or NONE if it is empty. */
  labelReader({
    table,
    reading,
  }: UnderstoodFile): (cell: string, row: Pick<Row, 'line'>, column: number) => number {
    // Spares cleaning the same few labels once per vote.
    const codes = new Map([['', NONE]]);
    return (cell, row, column) => {
      let code = codes.get(cell);
      if (code !== undefined) return code;
      const refuse = (problem: string) =>
        rowError(table, row, `${quoted(table.columns[column])} has ${problem}.`, CHECK_THE_COLUMN);
      const label = className(table, row, cleanName(cell), reading.classNames);
      if (/^\[\s*\{\s*["']|^\[\[\d+,/.test(label))
        throw rowError(
          table,
          row,
          `${quoted(table.columns[column])} holds JSON, not a label.`,
          'Export the project as JSON, and import that.',
        );
      if (LIST.test(label))
        throw rowError(
          table,
          row,
          `${quoted(table.columns[column])} holds a list of labels, and an item has one label.`,
          'If they are several annotators’ votes, name the field votes. If they all apply, import each as a yes-or-no dataset.',
        );
      if (label.length > MAX_LABEL_LENGTH) throw refuse(`a label of over ${MAX_LABEL_LENGTH} characters`);
      code = label === '' ? NONE : this.labels.add(label);
      if (code >= MAX_LABELS) throw refuse(`more than ${grouped(MAX_LABELS)} different labels`);
      codes.set(cell, code);
      return code;
    };
  }

  get voteCount(): number {
    return this.cast.item.length;
  }

  get votes(): Record<'item' | 'annotator' | 'label', Int32Array> {
    const { item, annotator, label } = this.cast;
    return { item: item.values(), annotator: annotator.values(), label: label.values() };
  }

  addVote(item: number, annotator: number, label: number): void {
    this.cast.item.push(item);
    this.cast.annotator.push(annotator);
    this.cast.label.push(label);
  }

  /** Notes that the votes which `work` adds come from `file`. */
  addVotesOf(file: UnderstoodFile, work: () => void): void {
    const start = this.voteCount;
    work();
    if (this.voteCount > start) this.voteRanges.push({ file, start, end: this.voteCount });
  }

  otherColumn(name: string): (OtherValue | undefined)[] {
    const values = this.otherColumns.get(name) ?? [];
    this.otherColumns.set(name, values);
    return values;
  }

  /** Makes the function that records a row's text, group, vectors and other columns. */
  describer({
    table,
    reading: { roles },
  }: UnderstoodFile): (item: number, row: Row, annotator?: string) => void {
    const fixed = [
      { column: roles.indexOf('text'), values: this.texts, what: 'text' },
      { column: roles.indexOf('group'), values: this.groups, what: 'group' },
    ].filter(({ column }) => column >= 0);
    const others = table.columns.flatMap((name, column) =>
      roles[column] === 'other' ? [{ column, values: this.otherColumn(name) }] : [],
    );
    const vectors = (['probability', 'embedding'] as const)
      .filter((role) => roles.includes(role))
      .map((role) =>
        this.vectors[role].reader(
          table,
          [...roles.keys()].filter((column) => roles[column] === role),
        ),
      );
    return (item, row, annotator) => {
      const { cells } = row;
      for (const { column, values, what } of fixed) {
        const value = cells[column].trim();
        if (value && values[item] && !isSameText(values[item], value)) {
          throw rowError(
            table,
            row,
            `item ${quoted(this.items.names[item])} has the ${what} ${quoted(value)}, but ${quoted(values[item])} elsewhere.`,
            'Make the two agree, or give different items different ids. If each file numbers its own rows, its id column is not the item (on the command line: --column NAME=other).',
          );
        }
        values[item] ||= value;
      }
      for (const { column, values } of others) {
        const [earlier, value] = [values[item], cells[column].trim()];
        if (value === '' || value === earlier) continue;
        if (earlier === undefined) values[item] = annotator === undefined ? value : [[annotator, value]];
        else if (typeof earlier === 'string')
          values[item] = [
            ['', earlier],
            [annotator ?? table.name, value],
          ];
        else earlier.push([annotator ?? table.name, value]);
      }
      for (const read of vectors) read(item, row);
      this.watch(table, row, item);
    };
  }
}
