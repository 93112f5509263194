import { listed } from '../../../shared/wording.ts';
import { isNumberedAnnotator } from '../column-names.ts';
import type { UnderstoodFile } from '../understand.ts';
import { columnsWithRole } from './layout.ts';

const [SET, UNSET] = [/^\s*(1(\.0+)?|true)\s*$/i, /^\s*(0(\.0+)?|false)\s*$/i];

/** A column of 0 and 1 for each label looks just like annotators' answers to a yes-or-no question. */
export function flagNotices({ table, reading: { roles } }: UnderstoodFile): string[] {
  const columns = columnsWithRole(roles, 'vote');
  const names = columns.map((column) => table.columns[column]);
  if (!table.header || columns.length < 2 || names.some(isNumberedAnnotator)) return [];
  const rows = table.sample.map(({ cells }) => columns.map((column) => cells[column]));
  if (!rows.flat().every((cell) => SET.test(cell) || UNSET.test(cell))) return [];
  const doubt = rows.every((row) => row.filter((cell) => SET.test(cell)).length === 1)
    ? 'but each row has a single 1, as flags for its label would. If so, make them one column of labels.'
    : 'but may be flags for several labels. If so, import each as a dataset of its own, with the role given for it and other for the rest (on the command line: --column NAME=ROLE).';
  return [`${table.name}: ${listed(names)} are read as annotators, ${doubt}`];
}
