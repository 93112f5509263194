import type { Role } from '../../../shared/imports.ts';
import { findColumn, isNeverVotes, isUsualName, plainName } from '../column-names.ts';
import { columnsSharingLabels, countValues } from '../column-profile.ts';
import { DELIMITERS, isSpacedNumbers } from '../containers/csv.ts';
import { usualWidth } from '../containers/grid.ts';
import { isSpanTag } from '../tag-schemes.ts';
import type { Table } from './table.ts';

/** What the first lines of a file of token columns show. */
export interface ConllShape {
  /** Then only tabs separate, and a word may have a space in it. */
  isTabbed: boolean;
  width: number;
  /** The column of the words, which may follow their numbers or their one tag. */
  words: number;
  /** Those in the column of tags, where the word is not #. */
  tags: Set<string>;
  header?: Table['header'];
}

/** A line's fields, each with where it begins. Some files have tabs on most lines and spaces on others. */
export const fieldMatches = (content: string, isTabbed: boolean): RegExpExecArray[] => [
  ...content.matchAll(isTabbed && content.includes('\t') ? /(?<=^|\t)[^\t]*/g : /[^ \t]+/g),
];

export function fieldsIn(
  content: string,
  { isTabbed, width }: Pick<ConllShape, 'isTabbed' | 'width'>,
): string[] {
  const fields = isTabbed && content.includes('\t') ? content.split('\t') : (content.match(/[^ \t]+/g) ?? []);
  while (fields.length > width && fields[fields.length - 1].trim() === '') fields.pop();
  return fields;
}

/** There is no syntax for comments, and # can be a word. So a comment is a line that cannot be a token's. */
export function isAside(cells: string[], { width, words, tags }: ConllShape): boolean {
  if (!cells[0].startsWith('#')) return false;
  const last = cells[cells.length - 1];
  const isNoTag = cells[0] === '#' && !tags.has(last) && !isSpanTag(last) && /[\p{Ll}\d]/u.test(last);
  return cells.length !== width || words > 0 || cells.includes('=') || isNoTag;
}

/** Only a file of two columns can have its tag before its word. */
const tagColumn = ({ width, words }: Pick<ConllShape, 'width' | 'words'>): number =>
  words === 1 && width === 2 ? 0 : width - 1;

const FEWEST_WORDS_THAT_TELL = 30;

function isTagFirst(rows: string[][]): boolean {
  const [first, second] = [0, 1].map((column) => [...new Set(rows.map((cells) => cells[column]))]);
  if (second.every(isSpanTag)) return false;
  return (
    first.every(isSpanTag) || (second.length > FEWEST_WORDS_THAT_TELL && second.length > 3 * first.length)
  );
}

const isFilled = (line: string): boolean => line.trim() !== '' && !line.startsWith('-DOCSTART-');
const shareOf = <Each>(all: Each[], test: (each: Each, at: number) => boolean): number =>
  all.filter(test).length / all.length;

export function conllShape(lines: string[], hasHeader?: boolean): ConllShape & { rows: string[][] } {
  const filled = lines.filter((line) => isFilled(line) && !/^#.*=/.test(line));
  const isTabbed = shareOf(filled, (line) => line.trim().includes('\t')) > 0.5;
  const all = filled.map((line) => fieldsIn(line, { isTabbed, width: 0 }));
  const { width } = usualWidth(all);
  const [first = [], ...rest] = all;
  const isOwn = (cell: string, column: number) =>
    !isSpanTag(cell) && rest.every((cells) => cells[column] !== cell);
  const isNamed =
    /^(tokens?|words?|form)$/i.test(first[0]) && first.slice(1).every(isOwn) && !/^[A-Z$]+$/.test(first[1]);
  const header = (hasHeader ?? isNamed) ? { cells: first, line: lines.indexOf(filled[0]) + 1 } : undefined;
  const rows = header ? rest : all;
  const isNumbered = width > 2 && shareOf(rows, ([cell]) => /^(\d+|#)$/.test(cell)) === 1;
  const tokens = rows.filter((cells) => cells.length === width && cells[0] !== '#');
  const words = Number(isNumbered || (width === 2 && !header && isTagFirst(tokens)));
  const tags = new Set(tokens.map((cells) => cells[tagColumn({ width, words })]));
  return { isTabbed, width, words, tags, header, rows };
}

/** Token columns are told from a table without a header by their spaces, their tags or their sentence breaks. */
export function looksLikeConll(name: string, lines: string[]): boolean {
  if (/\.(conll\w*|iob\d?|bioes|bio)$/i.test(name) || lines[0]?.startsWith('-DOCSTART-')) return true;
  const { isTabbed, width, words, tags, header, rows } = conllShape(lines);
  const regular = rows.filter((cells) => cells.length === width);
  if (width < 2 || regular.length < 0.6 * rows.length || rows.length === 0 || isSpacedNumbers(lines[0]))
    return false;
  if (header && (['item', 'annotator', 'group'] as const).some((kind) => findColumn(header.cells, kind) >= 0))
    return false;
  if (!isTabbed) {
    const isDelimited = (delimiter: string) =>
      shareOf(rows, (cells) => cells.some((cell) => cell.includes(delimiter))) > 0.7;
    return !DELIMITERS.some(isDelimited) && !/\.csv$/i.test(name);
  }
  if (!header && rows.slice(0, 20).some((cells) => cells.filter(isUsualName).length > 1)) return false;

  const isWord = (cells: string[], at: number) =>
    !/\d|\s/.test(cells[words]) && !tags.has(cells[words]) && cells[words] !== regular[at - 1]?.[words];
  const hasBreaks = lines.some(
    (line, at) => line === '' && isFilled(lines[at - 1] ?? '') && isFilled(lines[at + 1] ?? ''),
  );
  const hasSpanTags = [...tags].every(isSpanTag) && [...tags].some((tag) => tag.includes('-'));
  const isTagged =
    hasSpanTags ||
    /\.(txt|pred)$/i.test(name) ||
    (hasBreaks && (header !== undefined || !isUsualName(rows[0][0])));
  return isTagged && shareOf(regular, isWord) > 0.5;
}

/** MACE-AL's plain text: a word on each line, and a blank line after each sentence. */
export const looksLikeWords = (lines: string[]): boolean =>
  lines.slice(0, -1).includes('') &&
  !isUsualName(lines[0]) &&
  lines.every((line) => !/\s|.[,;|]./.test(line) || /^[\d,.]+$/.test(line));

const CHUNK = /^.-(NP|VP|PP)$/;
const OTHER_LAYERS = ['lemma', 'pos', 'upos', 'xpos', 'chunk'];

/** The last column holds the labels, and so does any other with the same kind of tags. */
export function tagRoles(
  table: Pick<Table, 'columns' | 'eachRow'>,
  { words, width, header }: ConllShape,
): Role[] {
  const { columns } = table;
  const counts = countValues(table);
  const tagsIn = (column: number) => [...counts[column].keys()].map((tag) => tag.toUpperCase());
  const kindOf = (column: number) =>
    !tagsIn(column).every(isSpanTag)
      ? 'plain'
      : tagsIn(column).some((tag) => CHUNK.test(tag))
        ? 'chunks'
        : 'spans';
  const open = [...columns.keys()].filter(
    (column) => column > words && !(header && isNeverVotes(columns[column])),
  );
  const last = open.at(-1) ?? tagColumn({ width, words });
  const rivals = open.filter(
    (column) => kindOf(column) === kindOf(last) && !OTHER_LAYERS.includes(plainName(columns[column])),
  );
  const voters =
    kindOf(last) === 'plain' ? columnsSharingLabels(counts, rivals, [last]) : [...new Set([...rivals, last])];
  return columns.map((_, column) => {
    if (column === words) return 'text';
    return !voters.includes(column) ? 'other' : voters.length > 1 ? 'vote' : 'given';
  });
}
