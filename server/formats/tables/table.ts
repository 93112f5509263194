import type { Task } from '../../../shared/dataset.ts';
import { fileError, type UserError } from '../../../shared/errors.ts';
import type { LayoutName, Reading, Role } from '../../../shared/imports.ts';
import type { Row } from '../containers/grid.ts';
import type { Fields, Records, Value } from '../containers/records.ts';
import type { Source } from '../source.ts';
import type { Tally } from '../tally.ts';

export interface Sentence {
  /** If the file gives one. */
  name?: string;
  rows: Row[];
}

/** A stretch of a text, in UTF-16 units, end excluded. */
export interface Extent {
  start: number;
  end: number;
}

export interface TextSpan extends Extent {
  label: string;
  /** Its offsets do not give the text that the file says it has. */
  isBroken?: boolean;
  /** What it was read from. A span that is to be written has it if it keeps or replaces one. */
  source?: Value;
  isUnchanged?: boolean;
}

/** One annotator's spans on one text. */
export interface MarkedText {
  spans: TextSpan[];
  /** The tool's own, if it has them. */
  tokens?: Extent[];
  /** Without spans, it may also mean that they never saw the text. */
  mayBeUnseen?: boolean;
}

/** New labels for some rows, by `at`. They replace those in `column` or, with `newName`, stand beside them. */
export interface Rewrite {
  column: number;
  newName?: string;
  values: ReadonlyMap<number, string | TextSpan[]>;
}

export interface RowOptions {
  /** Keeps empty rows that have their delimiters. */
  keepEmpty?: boolean;
  /** Counts the rows that are passed over. */
  tally?: Tally;
}

/** A file of any format, as rows and columns. All that follows, from roles to exports, works on this. */
export interface Table {
  name: string;
  /** Undefined if the columns are only numbered. */
  header: Pick<Row, 'cells' | 'line'> | undefined;
  columns: string[];
  /** The first rows of data. */
  sample: Row[];
  /** Visits the rows of data, each with a cell for every column. */
  eachRow(visit: (row: Row) => void, options?: RowOptions): void;
  /** The file with new labels, and nothing else touched. */
  rewritten(rewrites: Rewrite[]): Promise<Uint8Array>;

  /** What the format itself says. Columns without a role here have theirs guessed. */
  preset?: { layout?: LayoutName; roles: (Role | undefined)[] };
  taskOf?(labelColumn: number): Task | undefined;
  classNames?: ReadonlyMap<number, string[]>;
  notices?(roles: Role[]): string[];
  sheet?: string;
  delimiter?: string;
  /** Its rows come from several files, so they must be merged before any is rewritten. */
  isArchive?: boolean;
  /** Whether labels always go beside the votes, even those of a single annotator. */
  keepsVotes?: boolean;
  /** Whether its header and layout had to be guessed. */
  isGrid?: boolean;
  /** What a row's `line` counts, if not lines, and what its `at` counts up to. */
  rowWord?: string;
  size?: number;

  /** In a file of tokens, the same rows by sentence. */
  eachSentence?(visit: (sentence: Sentence) => unknown, options?: RowOptions): void;
  /** For a column of character spans, what reads them. It gives nothing for a row without an answer. */
  spansIn?(column: number): ((row: Row) => MarkedText | undefined) | undefined;
  /** Whether a column has one value for an item, and not an answer from each annotator. */
  isAboutItem?(column: number): boolean;
  /** Where a cell stands for a list, the list. */
  listIn?(row: Row, column: number): ArrayLike<Value> | undefined;
  /** Where the rows come from records, a row's record. */
  recordOf?(row: Row): Fields;
}

/** What the user has said about a file that bears on opening it. */
export type OpeningHints = Partial<Pick<Reading, 'layout' | 'hasHeader' | 'sheet'>>;

export interface Format {
  recognises(source: Source, hints: OpeningHints): boolean | Promise<boolean>;
  open(source: Source, hints: OpeningHints): Table | Promise<Table>;
}

export const SAMPLE_ROWS = 500;

/** For a format that names its columns without a header. */
export const namedColumns = (columns: string[]) => ({ columns, header: { cells: columns, line: 1 } });

/** For a table that can make any of its rows, each `at` its index. */
export const numberedRows = (size: number, rowAt: (at: number) => Row) => ({
  size,
  sample: Array.from({ length: Math.min(size, SAMPLE_ROWS) }, (_, at) => rowAt(at)),
  eachRow(visit: (row: Row) => void) {
    for (let at = 0; at < size; at++) visit(rowAt(at));
  },
});

export const unnamedColumn = (index: number): string => `column ${index + 1}`;

export const placeOf = ({ rowWord = 'line' }: Pick<Table | Records, 'rowWord'>, line: number): string =>
  `${rowWord} ${line}`;

export const rowError = (
  table: Table,
  { line }: Pick<Row, 'line'>,
  problem: string,
  remedy: string,
): UserError => fileError(table.name, placeOf(table, line), problem, remedy);

/** A problem with the columns. */
export const headerError = (table: Table, problem: string, remedy: string): UserError =>
  rowError(table, table.header ?? { line: 1 }, problem, remedy);

/** For a table whose cells hold labels, never spans. */
export const labelAt = ({ values }: Rewrite, { at }: Pick<Row, 'at'>): string | undefined =>
  values.get(at) as string | undefined;
