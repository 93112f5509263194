import { deserialize } from 'node:v8';
import { NONE, type Dataset } from '../shared/dataset.ts';
import type { DatasetSummary } from '../shared/imports.ts';
import type { Connection } from './connection.ts';
import { removeInPieces } from './pieces.ts';

/** Picks the rows of a dataset's present edition. Its parameter is the dataset's id. */
export const IN_DATASET = 'edition_id = (SELECT edition_id FROM datasets WHERE id = ?)';

const UNUSED = 'id NOT IN (SELECT edition_id FROM datasets WHERE edition_id IS NOT NULL)';
const ITEMS_PER_REMOVAL = 5000;
/** An import that has written nothing for this long was killed. */
const ABANDONED_AFTER_MS = 10 * 60 * 1000;

/** The tables of an edition's large values, each a structured clone in pieces. */
const PARTS = { ownModel: 'own_model_pieces', allVotes: 'all_vote_pieces' };
export type EditionPart = keyof typeof PARTS;

export function editionRepository(db: Connection) {
  return {
    /** Adds one that no dataset points to, with its annotators and labels but no items yet. */
    add(dataset: Dataset, summary: DatasetSummary, now: number): number {
      const otherColumns = JSON.stringify(dataset.otherColumns.map((column) => column.name));
      const { lastInsertRowid: id } = db
        .sql('INSERT INTO editions (summary, other_columns, given_by, written_at) VALUES (?, ?, ?, ?)')
        .run(JSON.stringify(summary), otherColumns, dataset.givenBy === NONE ? null : dataset.givenBy, now);
      for (const table of ['annotators', 'labels'] as const) {
        const insert = db.sql(`INSERT INTO ${table} (edition_id, code, name) VALUES (?, ?, ?)`);
        dataset[table].forEach((each, code) => insert.run(id, code, each));
      }
      return Number(id);
    },

    /** Records that an import is still alive. False if it has been given up as abandoned. */
    touch: (id: number, now: number): boolean =>
      db.sql('UPDATE editions SET written_at = ? WHERE id = ? AND written_at > 0').run(now, id).changes > 0,

    addPiece(id: number, part: EditionPart, start: number, bytes: Uint8Array): void {
      db.sql(`INSERT INTO ${PARTS[part]} (edition_id, start, bytes) VALUES (?, ?, ?)`).run(id, start, bytes);
    },

    part(datasetId: number, part: EditionPart): unknown {
      const pieces = db
        .sql<Buffer>(`SELECT bytes FROM ${PARTS[part]} WHERE ${IN_DATASET} ORDER BY start`)
        .pluck()
        .all(datasetId);
      return pieces.length > 0 ? deserialize(Buffer.concat(pieces)) : undefined;
    },

    abandoned: (now: number): number[] =>
      db
        .sql<number>(`SELECT id FROM editions WHERE ${UNUSED} AND written_at < ?`)
        .pluck()
        .all(now - ABANDONED_AFTER_MS),

    /** In short transactions. It is first marked as given up, so that nothing can take it into use meanwhile. */
    removeUnused(id: number): void {
      if (db.sql(`UPDATE editions SET written_at = 0 WHERE id = ? AND ${UNUSED}`).run(id).changes === 0)
        return;
      removeInPieces(db, 'items', 'edition_id = ?', id, ITEMS_PER_REMOVAL);
      for (const table of Object.values(PARTS)) removeInPieces(db, table, 'edition_id = ?', id);
      removeInPieces(db, 'file_pieces', 'file_id IN (SELECT id FROM files WHERE edition_id = ?)', id);
      db.sql('DELETE FROM editions WHERE id = ?').run(id);
    },
  };
}
