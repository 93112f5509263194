import { precedenceIn } from './actions.ts';
import type { Connection } from './connection.ts';

export interface PastVerdict {
  position: number;
  id: string;
  label: string | null;
  earlierLabel: string | null;
  /** The decision that stood when this was made. */
  stood: string | null;
  roundId: number | null;
  userId: number | null;
  author: string | null;
  madeAt: number;
  isSecond: number;
  partOf: number | null;
  undoPosition: number | null;
  undoneAt: number | null;
}

export function historyRepository(db: Connection) {
  return {
    /** An item's decisions and skips, undone or not. */
    verdicts: (datasetId: number, item: number): PastVerdict[] =>
      db
        .sql<PastVerdict>(
          `WITH past AS MATERIALIZED (
             SELECT act.*, undo.id AS undo_id, undo.made_at AS undone_at
             FROM actions AS act LEFT JOIN actions AS undo ON undo.undoes = coalesce(act.part_of, act.id)
             WHERE act.dataset_id = ? AND act.item = ? AND act.kind <> 'undo')
           SELECT past.id AS position, request_id AS id, label, earlier_label AS earlierLabel,
                  round_id AS roundId, user_id AS userId, users.name AS author, made_at AS madeAt,
                  is_second AS isSecond, part_of AS partOf, undo_id AS undoPosition, undone_at AS undoneAt,
                  (SELECT label FROM past AS prior
                   WHERE kind = 'decide' AND prior.id < past.id AND (undo_id IS NULL OR undo_id > past.id)
                   ORDER BY ${precedenceIn('prior')} DESC LIMIT 1) AS stood
           FROM past LEFT JOIN users ON users.id = user_id`,
        )
        .all(datasetId, item),

    /** Reads every acceptance in full, so it is not for the main thread. */
    acceptances: (datasetId: number, item: number) =>
      db
        .sql<{ label: string; madeAt: number; undoneAt: number | null }>(
          `SELECT value ->> 1 AS label, made_at AS madeAt, undone_at AS undoneAt
           FROM acceptances, json_each(labels) WHERE dataset_id = ? AND value ->> 0 = ? ORDER BY acceptances.id`,
        )
        .all(datasetId, item),
  };
}
