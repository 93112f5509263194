import type { Connection } from './connection.ts';

export interface NewAction {
  requestId: string;
  datasetId: number;
  item: number;
  roundId: number | null;
  /** Null for the command line. */
  userId: number | null;
  kind: 'decide' | 'skip' | 'undo';
  label?: string;
  earlierLabel?: string | null;
  /** Made without knowing of the decision that stood. */
  isSecond?: boolean;
  undoes?: number;
  /** The action that this one is undone with. */
  partOf?: number;
}

export interface Decision {
  item: number;
  label: string;
  /** The label that the item had before anyone reviewed it. */
  earlierLabel: string | null;
  reviewer: string | null;
  userId: number | null;
  /** How often the item has been decided. */
  times: number;
}

/** A decision or, without a label, a skip, that has not been undone. */
export interface StandingVerdict extends Pick<NewAction, 'item' | 'roundId' | 'userId'> {
  label: string | null;
  earlierLabel: string | null;
  isSecond: 0 | 1;
  madeAt: number;
}

const VERDICTS = `SELECT item, round_id AS roundId, user_id AS userId, label, earlier_label AS earlierLabel,
  is_second AS isSecond, made_at AS madeAt FROM verdicts WHERE dataset_id = ?`;

export interface VerdictRecord {
  id: string;
  item: number;
  itemId: string;
  text: string;
  more: number;
  label: string | null;
  earlierLabel: string | null;
}

type ActionRecord = Pick<NewAction, 'datasetId' | 'item' | 'roundId' | 'userId' | 'kind'> & { id: number };

/**
 * Highest for the decision that stands on an item: the latest, not counting second ones unless they are all that is
 * left, and then the first.
 */
export const precedenceIn = (table: string): string => `iif(${table}.is_second, -${table}.id, ${table}.id)`;

/** With max(), SQLite takes the other columns from that same row. */
const latestDecisions = (condition: string) => `
  SELECT item, label, earlier_label AS earlierLabel, users.name AS reviewer, user_id AS userId,
         count(*) AS times, max(${precedenceIn('verdicts')}) AS precedence
  FROM verdicts LEFT JOIN users ON users.id = user_id
  WHERE kind = 'decide' AND ${condition} GROUP BY item ORDER BY abs(precedence)`;

export function actionRepository(db: Connection) {
  return {
    /** Returns its id. */
    append(action: NewAction, now: number): number {
      const insert = db.sql(
        `INSERT INTO actions (request_id, dataset_id, item, round_id, user_id, kind, label, earlier_label, undoes, part_of, is_second, made_at)
         VALUES (:requestId, :datasetId, :item, :roundId, :userId, :kind, :label, :earlierLabel, :undoes, :partOf, :isSecond, :now)
         ON CONFLICT (undoes) DO NOTHING`,
      );
      return Number(
        insert.run({
          label: null,
          earlierLabel: null,
          undoes: null,
          partOf: null,
          ...action,
          isSecond: Number(action.isSecond ?? false),
          now,
        }).lastInsertRowid,
      );
    },

    byRequestId: (requestId: string): ActionRecord | undefined =>
      db
        .sql<ActionRecord>(
          `SELECT id, dataset_id AS datasetId, item, round_id AS roundId, user_id AS userId, kind
           FROM actions WHERE request_id = ?`,
        )
        .get(requestId),

    latestId: (datasetId: number): number =>
      db.sql<number | null>('SELECT max(id) FROM actions WHERE dataset_id = ?').pluck().get(datasetId) ?? 0,

    /** Newest first. */
    latestRequestIds: (datasetId: number, userId: number, most: number): string[] =>
      db
        .sql<string>(
          'SELECT request_id FROM actions WHERE dataset_id = ? AND user_id = ? AND part_of IS NULL ORDER BY id DESC LIMIT ?',
        )
        .pluck()
        .all(datasetId, userId, most),

    decisions: (datasetId: number): Decision[] =>
      db.sql<Decision>(latestDecisions('dataset_id = ?')).all(datasetId),

    /** Oldest first. */
    verdicts: (datasetId: number): StandingVerdict[] =>
      db.sql<StandingVerdict>(`${VERDICTS} ORDER BY id`).all(datasetId),

    verdictsOn: (datasetId: number, item: number): StandingVerdict[] =>
      db.sql<StandingVerdict>(`${VERDICTS} AND item = ? ORDER BY +id`).all(datasetId, item),

    /** The items of later actions, and of the parts that those undo. */
    itemsTouchedAfter: (datasetId: number, actionId: number): number[] =>
      db
        .sql<number>(
          `SELECT DISTINCT touched.item FROM actions AS later
           JOIN actions AS touched ON touched.id = later.id OR touched.part_of = later.undoes
           WHERE later.dataset_id = ? AND later.id > ?`,
        )
        .pluck()
        .all(datasetId, actionId),

    reviewerNames: (datasetId: number, item: number): Map<number | null, string> =>
      new Map(
        db
          .sql<[number, string]>(
            'SELECT user_id, name FROM actions JOIN users ON users.id = user_id WHERE dataset_id = ? AND item = ?',
          )
          .raw()
          .all(datasetId, item),
      ),

    /** Each reviewer's latest decision on each item, in the order of their first. */
    checksInRound: (roundId: number) =>
      db
        .sql<Pick<Decision, 'item' | 'label' | 'earlierLabel'>>(
          `SELECT item, label, earlier_label AS earlierLabel FROM verdicts JOIN (
             SELECT min(id) AS first, max(id) AS id FROM verdicts
             WHERE round_id = ? AND kind = 'decide' GROUP BY item, user_id
           ) USING (id) ORDER BY first`,
        )
        .all(roundId),

    decisionOn: (datasetId: number, item: number): Decision | undefined =>
      db.sql<Decision>(latestDecisions('dataset_id = ? AND item = ?')).get(datasetId, item),

    decisionsAfter: (datasetId: number, actionId: number): number =>
      db
        .sql<number>(
          `SELECT count(DISTINCT item) FROM verdicts WHERE dataset_id = ? AND kind = 'decide' AND id > ?`,
        )
        .pluck()
        .get(datasetId, actionId) ?? 0,

    /** Whether anything but a skip has been done since `actionId`, outside this round. */
    changedOutside: (datasetId: number, roundId: number, actionId: number): boolean =>
      db
        .sql<number>(
          `SELECT 1 FROM actions WHERE dataset_id = ? AND id > ? AND kind <> 'skip' AND round_id IS NOT ?`,
        )
        .pluck()
        .get(datasetId, actionId, roundId) === 1,

    /** Newest first: one user's, or everyone's. */
    recentVerdicts: (roundId: number, userId: number | undefined, most: number): VerdictRecord[] =>
      db
        .sql<VerdictRecord>(
          `SELECT request_id AS id, item, items.name AS itemId, text, label, earlier_label AS earlierLabel,
                  (SELECT count(*) FROM actions WHERE part_of = verdicts.id) AS more
           FROM verdicts JOIN datasets ON datasets.id = dataset_id JOIN items USING (edition_id, item)
           WHERE round_id = :roundId AND part_of IS NULL ${userId === undefined ? '' : 'AND user_id = :userId'}
           ORDER BY verdicts.id DESC LIMIT :most`,
        )
        .all({ roundId, userId, most }),
  };
}
