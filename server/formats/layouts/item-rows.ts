import { NONE } from '../../../shared/dataset.ts';
import { holdsLabels } from '../../../shared/imports.ts';
import { counted, quoted } from '../../../shared/wording.ts';
import type { Row } from '../containers/grid.ts';
import type { CollectedRows } from '../joining/collected-rows.ts';
import { closeRun, mayExtend, runToLineUp } from '../joining/line-up.ts';
import { placeOf, rowError, type RowOptions } from '../tables/table.ts';
import type { UnderstoodFile } from '../understand.ts';
import { HOW_TO_SET_ROLES, nameReader, votersOf } from './layout.ts';
import { comparableColumns } from './span-tags.ts';

interface RowRules extends RowOptions {
  /** The id of an item in a file without ids. */
  numberOf: (row: Row, position: number) => number;
  onItem?: (item: number, row: Row) => void;
}

/** An item may have several rows only if they differ in nothing but labels, which are then votes that repeat or contradict. */
function itemsById(
  { table, reading: { roles } }: UnderstoodFile,
  collected: CollectedRows,
  { tally }: RowOptions,
) {
  const idColumn = roles.indexOf('item');
  const idIn = nameReader(table, idColumn);
  const compared = [...roles.keys()].filter((column) => column !== idColumn && !holdsLabels(roles[column]));
  const firstLines: (number | undefined)[] = [];
  const firstCells: string[] = [];
  return (row: Row): number => {
    const id = idIn(row);
    const item = collected.addItem(id);
    const [line, cells] = [firstLines[item], compared.map((column) => row.cells[column].trim()).join('\0')];
    if (line === undefined) [firstLines[item], firstCells[item]] = [row.line, cells];
    else if (firstCells[item] === cells)
      tally?.add('row', 'for an item that already had one', placeOf(table, row.line));
    else {
      throw rowError(
        table,
        row,
        `item ${quoted(id)} already has a different row, on ${placeOf(table, line)}.`,
        `Give each item one row. If each row is one vote, name the columns item, annotator and label, ${HOW_TO_SET_ROLES}`,
      );
    }
    return item;
  };
}

/** Reads a table with a row per item. Without ids, its rows line up with the items of the files before it. */
export function readItemRows(file: UnderstoodFile, collected: CollectedRows, rules: RowRules): void {
  const { table, reading } = file;
  const byId = reading.roles.includes('item') ? itemsById(file, collected, rules) : undefined;
  const run = byId ? undefined : runToLineUp(file, collected);
  const goesOn = run && mayExtend(file, run, collected);
  const [firstNew, listed] = [collected.items.names.length, collected.listedItems];
  const voters = votersOf(file, collected);
  const tags = comparableColumns(file, collected.notices);
  const labelIn = collected.labelReader(file);
  const describe = collected.describer(file);
  let position = 0;
  let last = table.sample[0];

  const byPosition = (row: Row): number => {
    if (run && position < run.count) return run.first + position;
    const number = String(rules.numberOf(row, position) + (run ? run.first : listed));
    return collected.addItem(listed > 0 ? collected.items.unused(number) : number);
  };

  table.eachRow((row) => {
    const item = (byId ?? byPosition)(row);
    const votesBefore = collected.voteCount;
    for (const { column, annotator } of voters) {
      const cell = tags[column]?.[position] ?? row.cells[column];
      const label = cell === '' ? NONE : labelIn(cell, row, column);
      if (label !== NONE) collected.addVote(item, annotator, label);
    }
    if (voters.length > 0 && collected.voteCount === votesBefore) collected.rowsWithoutVote++;
    describe(item, row);
    rules.onItem?.(item, row);
    position++;
    last = row;
  }, rules);

  if (run && (position < run.count || (position > run.count && !goesOn))) {
    throw rowError(
      table,
      last,
      `it has ${counted(position, 'row')} and no ids, so it cannot be lined up with the ${counted(run.count, 'item')} of the other files.`,
      'Give every file an item column, or the same rows in the same order.',
    );
  }
  closeRun(file, firstNew, collected, run);
}
