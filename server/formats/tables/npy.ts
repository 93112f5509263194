import { UserError } from '../../../shared/errors.ts';
import { numberedRows, SAMPLE_ROWS, unnamedColumn, type Format, type Table } from './table.ts';

const NUMBERS_SHOWN = 4;

/** Whole numbers and gaps are cleanlab's matrix of votes, unless every row is one certain prediction. */
function areVotes(rows: number[][]): boolean {
  const isOneHot = (row: number[]) => row.filter((value) => value !== 0).join() === '1';
  const isVote = (value: number) => Number.isInteger(value) || Number.isNaN(value);
  return rows[0]?.length > 1 && rows.every((row) => row.every(isVote)) && !rows.every(isOneHot);
}

const voteCells = (votes: Float32Array) =>
  Array.from(votes, (vote) => (Number.isNaN(vote) ? '' : String(vote)));

function listCell(numbers: Float32Array): string[] {
  const shown = Array.from(numbers.subarray(0, NUMBERS_SHOWN), (value) => Number(value.toPrecision(7))).join(
    ', ',
  );
  return [numbers.length === 1 ? shown : `[${shown}${numbers.length > NUMBERS_SHOWN ? ', …' : ''}]`];
}

/** A NumPy matrix: a column of votes for each annotator, or else one column of lists. */
export const npy: Format = {
  recognises: (source) => source.container() === 'npy',

  async open({ file }): Promise<Table> {
    const { rows, width, values } = (await import('../containers/npy.ts')).openNpy(file);
    const numbersAt = (at: number) => values.subarray(at * width, (at + 1) * width);
    const sampled = Array.from({ length: Math.min(rows, SAMPLE_ROWS) }, (_, at) => Array.from(numbersAt(at)));
    const hasVotes = areVotes(sampled);
    const cellsOf = hasVotes ? voteCells : listCell;
    return {
      name: file.name,
      header: undefined,
      columns: hasVotes ? Array.from({ length: width }, (_, column) => unnamedColumn(column)) : ['values'],
      ...numberedRows(rows, (at) => ({ cells: cellsOf(numbersAt(at)), line: at + 1, at })),
      rowWord: 'row',
      rewritten: () =>
        Promise.reject(new UserError('A NumPy file takes no labels. Export the cleaned table instead.')),
      ...(hasVotes
        ? { preset: { layout: 'wide', roles: Array.from({ length: width }, () => 'vote') } }
        : { listIn: ({ at }) => numbersAt(at) }),
    };
  },
};
