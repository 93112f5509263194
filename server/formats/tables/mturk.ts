import { groupBy } from '../../../shared/group-by.ts';
import type { Role } from '../../../shared/imports.ts';
import { listed, quoted } from '../../../shared/wording.ts';
import { findColumn, plainName } from '../column-names.ts';
import type { Row } from '../containers/grid.ts';
import { firstLines } from '../containers/text-file.ts';
import { Codes } from '../names.ts';
import { Tally } from '../tally.ts';
import { gridTable } from './grid-table.ts';
import { gridOf } from './grids.ts';
import { answersOf, bundlesIn, type Form } from './mturk-forms.ts';
import { headerError, numberedRows, type Format, type Rewrite, type Table } from './table.ts';

/** Downloads leave out the cells under Approve and Reject. */
const EMPTY_COLUMNS = 2;

interface Entry {
  assignment: Row;
  /** Which of the HIT's items it is, if there are several. */
  part: string;
  values: Form;
}

function rolesFor(columns: string[], entries: Entry[]): Role[] {
  const valuesOf = (name: string) => entries.map(({ values }) => values.get(name) ?? '');
  const [inputs, answers] = ['Input.', 'Answer.'].map((prefix) =>
    columns.filter((name) => name.startsWith(prefix)),
  );
  // An input that every item shares is an instruction.
  const wordiness = (name: string) => [...new Set(valuesOf(name))].join('').length;
  const named = findColumn(
    inputs.map((name) => name.slice('Input.'.length)),
    'text',
  );
  const text = named >= 0 ? inputs[named] : inputs.toSorted((a, b) => wordiness(b) - wordiness(a))[0];
  // Labels are given often and come back often, unlike comments.
  const promise = (name: string) => {
    const given = valuesOf(name).filter((value) => value !== '' && value !== '{}');
    const distinct = new Set(given).size;
    return given.length - distinct + (distinct > 1 ? given.length : 0);
  };
  const label = answers.toSorted((a, b) => promise(b) - promise(a))[0];
  return columns.map(
    (name, column) =>
      (['item', 'annotator'] as const)[column] ??
      (name === text ? 'text' : name === label ? 'label' : 'other'),
  );
}

/** A batch's results from Amazon Mechanical Turk, as a row for each item of each assignment. */
export const mturk: Format = {
  async recognises(source, hints) {
    if (source.container() !== 'text' && source.container() !== 'xlsx') return false;
    const top: string[] = source.container() === 'text' ? firstLines(source.text(), 20) : [];
    if (source.container() === 'xlsx')
      (await gridOf(source, hints)).grid.eachRow(({ cells }) => top.push(cells.join()) < 20);
    return top.some((line) => /HITId/i.test(line) && /WorkerId/i.test(line) && /Answer\./.test(line));
  },

  async open(source, hints): Promise<Table> {
    const { grid, sheet } = await gridOf(source, hints);
    const batch = gridTable(grid, true, (names) =>
      names.slice(-EMPTY_COLUMNS).join() === 'Approve,Reject' ? EMPTY_COLUMNS : 0,
    );
    const [hit, worker, status] = ['hitid', 'workerid', 'assignmentstatus'].map((name) =>
      batch.columns.map(plainName).indexOf(name),
    );
    if (hit < 0 || worker < 0)
      throw headerError(
        batch,
        'it lacks the column HITId or WorkerId.',
        'Choose the batch’s results as MTurk gives them.',
      );
    const tally = new Tally();
    const assignments: Row[] = [];
    batch.eachRow((row) => assignments.push(row), { tally });
    const forms = await answersOf(batch, assignments);
    const split = bundlesIn(forms);
    const entries = assignments.flatMap((assignment, at) =>
      split(forms[at]).map(([part, values]) => ({ assignment, part, values })),
    );
    const isRejected = ({ cells }: Row) => /^\s*rejected\s*$/i.test(cells[status] ?? '');
    for (const { line } of assignments.filter(isRejected))
      tally.add('rejected assignment', 'left out', `line ${line}`);

    const names = new Codes(entries.flatMap(({ values }) => [...values.keys()])).names;
    const columns = [batch.columns[hit], batch.columns[worker], ...names];
    const rowAt = (at: number): Row => {
      const { assignment, part, values } = entries[at];
      const id = assignment.cells[hit].trim();
      const cells = names.map((name) =>
        name.startsWith('Answer.') && isRejected(assignment) ? '' : (values.get(name) ?? ''),
      );
      return {
        cells: [part ? `${id}:${part}` : id, assignment.cells[worker], ...cells],
        line: assignment.line,
        at,
      };
    };
    return {
      name: batch.name,
      header: batch.header,
      columns,
      sheet,
      ...numberedRows(entries.length, rowAt),
      keepsVotes: true,
      preset: { layout: 'long', roles: rolesFor(columns, entries) },
      notices(roles) {
        const others = columns.filter(
          (name, column) => name.startsWith('Answer.') && roles[column] === 'other',
        );
        const choice = `${batch.name}: the answer ${quoted(columns[roles.indexOf('label')] ?? '')} is read, and not ${listed(others)}.`;
        return [...tally.notices(batch.name), ...(others.length > 0 ? [choice] : [])];
      },
      rewritten([{ newName = '', values }]) {
        const rewrites = [...groupBy(entries.keys(), (at) => entries[at].part)].map(
          ([part, ats]): Rewrite => {
            const decided = ats.filter((at) => values.has(at));
            const own = new Map(decided.map((at) => [entries[at].assignment.at, values.get(at) ?? '']));
            return { column: 0, newName: part ? `${newName}_${part}` : newName, values: own };
          },
        );
        return batch.rewritten(rewrites);
      },
    };
  },
};
