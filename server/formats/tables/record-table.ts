import { fileError } from '../../../shared/errors.ts';
import type { Role } from '../../../shared/imports.ts';
import { findColumn } from '../column-names.ts';
import type { Row } from '../containers/grid.ts';
import type { RecordEdit, Records } from '../containers/records.ts';
import { cellOf, typedLike, valueAt } from '../containers/values.ts';
import { nestedVotesIn } from './nested-votes.ts';
import { fieldsOf, recordColumns } from './record-fields.ts';
import { labelAt, SAMPLE_ROWS, type Format, type Rewrite, type Table } from './table.ts';
import { tokenRecordTable } from './token-records.ts';

/** A row for each record or, where records hold their votes in one field, for each vote. */
function recordTable(records: Records): Table {
  const { name, values } = records;
  const nested = nestedVotesIn(values.slice(0, SAMPLE_ROWS));
  const fields = fieldsOf(name, values, nested?.field);
  const own = fields.map((field) => field.name);
  const columns = nested ? [...own, `${nested.field}.annotator`, `${nested.field}.label`] : own;
  if (columns.length === 0)
    throw fileError(name, 1, 'the file is empty.', 'Choose a file with records in it.');

  const eachRow = (visit: (row: Row) => void, end = values.length) => {
    for (let at = 0; at < Math.min(end, values.length); at++) {
      const cells = fields.map(({ path }) => cellOf(valueAt(values[at], path)));
      const line = records.lineOf(at);
      const votes = nested?.votesIn(values[at][nested.field]);
      if (!votes) visit({ cells, line, at });
      else
        for (const vote of votes.length > 0 ? votes : [['', '']])
          visit({ cells: [...cells, ...vote], line, at });
    }
  };
  const sample: Row[] = [];
  eachRow((row) => sample.push(row), SAMPLE_ROWS);

  const editsFor = (rewrite: Rewrite): RecordEdit[] => {
    const path = fields.at(rewrite.column)?.path ?? [];
    const oldAt = (record: number) => (path.length > 0 ? valueAt(values[record], path) : undefined);
    const model = oldAt(values.findIndex((_, record) => cellOf(oldAt(record)) !== ''));
    return [...rewrite.values.keys()].map((at) => ({
      record: at,
      path: rewrite.newName ? [rewrite.newName] : path,
      value: typedLike(labelAt(rewrite, { at }) ?? '', cellOf(oldAt(at)) === '' ? model : oldAt(at)),
    }));
  };
  const roles = own.map((_, column): Role | undefined =>
    column === findColumn(own, 'given') ? 'given' : undefined,
  );
  return {
    name,
    ...recordColumns(records, columns),
    sample,
    size: values.length,
    preset: nested && { layout: 'long', roles: [...roles, 'annotator', 'label'] },
    keepsVotes: nested !== undefined,
    eachRow: (visit) => eachRow(visit),
    listIn({ at }, column) {
      const value = valueAt(values[at], fields[column].path);
      return Array.isArray(value) ? value : undefined;
    },
    recordOf: ({ at }) => values[at],
    rewritten: (rewrites) => records.edited(rewrites.flatMap(editsFor)),
  };
}

const recordFormat = (container: 'json' | 'parquet'): Format => ({
  recognises: (source) => source.container() === container,
  async open(source) {
    const records = await source.records();
    return tokenRecordTable(records) ?? recordTable(records);
  },
});

export const json = recordFormat('json');
export const parquet = recordFormat('parquet');
