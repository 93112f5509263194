import type { Dataset, VoteMatrix } from '../shared/dataset.ts';
import { NumberList } from '../shared/number-list.ts';
import type { Connection } from './connection.ts';
import { IN_DATASET } from './editions.ts';

export interface ItemWords {
  item: number;
  id: string;
  text: string;
  group: string;
}

export interface ItemRecord extends ItemWords {
  otherValues: string[];
  votes: { annotator: number; label: number }[];
}

const WORDS = 'item, name AS id, text, group_name AS "group"';

const INSERTED = ['edition_id', 'item', 'name', 'text', 'group_name', 'other_values', 'votes'];
/** A statement for each row would take twice as long. */
const ITEMS_PER_STATEMENT = 50;
/** All the rows at once would take more memory than the votes do. */
const ITEMS_PER_READ = 20_000;
const INSERTS = Array.from(
  { length: ITEMS_PER_STATEMENT + 1 },
  (_, rows) =>
    `INSERT INTO items (${INSERTED.join()}) VALUES ${Array<string>(rows)
      .fill(`(${INSERTED.map(() => '?').join()})`)
      .join()}`,
);

function packedVotes({ start, annotator, label }: VoteMatrix, item: number): string {
  const codes: number[] = [];
  for (let vote = start[item]; vote < start[item + 1]; vote++) codes.push(annotator[vote], label[vote]);
  return JSON.stringify(codes);
}

export function itemRepository(db: Connection) {
  const column = (datasetId: number, name: 'name' | 'text' | 'group_name' | 'other_values') =>
    db.sql<string>(`SELECT ${name} FROM items WHERE ${IN_DATASET} ORDER BY item`).pluck().all(datasetId);

  return {
    column,

    /** Does the slow part, packing, at once, and returns the writing for a transaction to run. */
    prepareInsert(editionId: number, dataset: Dataset, first: number, end: number): () => void {
      const statements: (string | number)[][] = [];
      for (let item = first; item < Math.min(end, dataset.ids.length); item++) {
        if ((item - first) % ITEMS_PER_STATEMENT === 0) statements.push([]);
        const otherValues = dataset.otherColumns.map(({ values }) => JSON.stringify(values[item])).join();
        const { ids, texts, groups, votes } = dataset;
        statements[statements.length - 1].push(
          editionId,
          item,
          ids[item],
          texts[item],
          groups[item],
          `[${otherValues}]`,
          packedVotes(votes, item),
        );
      }
      return () => {
        for (const values of statements) db.sql(INSERTS[values.length / INSERTED.length]).run(...values);
      };
    },

    get(datasetId: number, item: number): ItemRecord | undefined {
      const row = db
        .sql<ItemWords & { otherValues: string; votes: string }>(
          `SELECT ${WORDS}, other_values AS otherValues, votes FROM items WHERE ${IN_DATASET} AND item = ?`,
        )
        .get(datasetId, item);
      if (!row) return undefined;
      const codes = JSON.parse(row.votes) as number[];
      return {
        ...row,
        otherValues: JSON.parse(row.otherValues) as string[],
        votes: Array.from({ length: codes.length / 2 }, (_, at) => ({
          annotator: codes[2 * at],
          label: codes[2 * at + 1],
        })),
      };
    },

    between: (datasetId: number, first: number, last: number): ItemWords[] =>
      db
        .sql<ItemWords>(
          `SELECT ${WORDS} FROM items WHERE ${IN_DATASET} AND item BETWEEN ? AND ? ORDER BY item`,
        )
        .all(datasetId, first, last),

    /** Everything about the items but their votes, by column. */
    columns(
      datasetId: number,
      otherColumnNames: string[],
    ): Pick<Dataset, 'ids' | 'texts' | 'groups' | 'otherColumns'> {
      const otherRows =
        otherColumnNames.length > 0
          ? column(datasetId, 'other_values').map((row) => JSON.parse(row) as string[])
          : [];
      const otherColumns = otherColumnNames.map((name, at) => ({
        name,
        values: otherRows.map((row) => row[at]),
      }));
      return {
        ids: column(datasetId, 'name'),
        texts: column(datasetId, 'text'),
        groups: column(datasetId, 'group_name'),
        otherColumns,
      };
    },

    /** Call it within a transaction. */
    votes(datasetId: number, expected?: number): Omit<VoteMatrix, 'annotatorCount' | 'labelCount'> {
      const [start, annotator, label] = [0, 1, 2].map(() => new NumberList(Int32Array, expected));
      const some = db
        .sql<string>(`SELECT votes FROM items WHERE ${IN_DATASET} AND item >= ? ORDER BY item LIMIT ?`)
        .pluck();
      for (let rows; (rows = some.all(datasetId, start.length, ITEMS_PER_READ)).length > 0;) {
        for (const codes of JSON.parse(`[${rows.join()}]`) as number[][]) {
          start.push(label.length);
          for (let at = 0; at < codes.length; at += 2) {
            annotator.push(codes[at]);
            label.push(codes[at + 1]);
          }
        }
      }
      const itemCount = start.length;
      start.push(label.length);
      return { itemCount, start: start.values(), annotator: annotator.values(), label: label.values() };
    },
  };
}
