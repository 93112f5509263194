import type { Role } from '../../../shared/imports.ts';
import { findColumn, isNeverVotes, isNumberedAnnotator } from '../column-names.ts';
import { columnsSharingLabels, hasOnlyUniqueValues, wordiness, type ValueCounts } from '../column-profile.ts';
import type { Table } from '../tables/table.ts';
import { flagNotices } from './flags.ts';
import { readItemRows } from './item-rows.ts';
import { columnsWithRole, rolesByName, type Layout } from './layout.ts';

/** A column with at least this many words per cell reads as text. */
const WORDS_IN_TEXT = 3;

/** Where no name says so, the wordiest spare column is the text, and a first column of unique values the ids. */
export function guessTextAndIds(roles: Role[], counts: ValueCounts[]): Role[] {
  const guessed = [...roles];
  const words = counts.map(wordiness);
  const wordiest = columnsWithRole(roles, 'other').sort((a, b) => words[b] - words[a])[0];
  if (!roles.includes('text') && words[wordiest] >= WORDS_IN_TEXT) guessed[wordiest] = 'text';
  if (!roles.includes('item') && guessed[0] === 'other' && hasOnlyUniqueValues(counts[0]))
    guessed[0] = 'item';
  return guessed;
}

/** The last column, unless that is text. Then it is the one with the fewest values, as in `spam,Win a prize`. */
function unnamedLabelColumn(counts: ValueCounts[]): number {
  const last = counts.length - 1;
  const fewest = counts.reduce(
    (best, { size }, at) => (size > 0 && size < counts[best].size ? at : best),
    last,
  );
  const isText = wordiness(counts[last]) >= WORDS_IN_TEXT || counts[last].size > 10 * counts[fewest].size;
  return isText && counts[fewest].size > 1 && wordiness(counts[fewest]) < WORDS_IN_TEXT ? fewest : last;
}

function guessRoles(table: Table, counts: () => ValueCounts[]): Role[] {
  const { columns, header } = table;
  const roles = rolesByName(table, ['item', 'given', 'text', 'group']);
  if (!roles.includes('other')) return roles;
  // pandas and R leave the column of row names unnamed.
  const rowNames = header?.cells[0] === '' ? 0 : -1;
  const spare = columnsWithRole(roles, 'other').filter(
    (column) => !isNeverVotes(columns[column]) && column !== rowNames,
  );
  const known = [
    ...columnsWithRole(roles, 'given'),
    ...spare.filter((at) => isNumberedAnnotator(columns[at])),
  ];
  const labelColumns = columnsSharingLabels(counts(), spare, known);
  for (const column of labelColumns) if (roles[column] === 'other') roles[column] = 'vote';
  if (labelColumns.length === 0) {
    const given = header ? findColumn(columns, 'label') : unnamedLabelColumn(counts());
    if (given >= 0) roles[given] = 'given';
  }
  return guessTextAndIds(roles, counts());
}

/** A row per item and a column per annotator, with an optional id, text, group and given label. */
export const wide: Layout = {
  recognises: (table, counts) =>
    guessRoles(table, counts).some((role) => role === 'vote' || role === 'given'),
  guessRoles,
  read(file, collected, tally) {
    readItemRows(file, collected, { tally, numberOf: (_, at) => at + 1 });
    collected.notices.push(...flagNotices(file));
  },
};
