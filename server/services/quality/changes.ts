import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import type { Change, ChangeKind, ChangeList } from '../../../shared/api.ts';
import { NONE } from '../../../shared/dataset.ts';
import { UserError } from '../../../shared/errors.ts';
import { chanceOf } from '../../core/ranking.ts';
import { itemRecord, itemText } from '../item-text.ts';
import type { NamedRanking } from '../ranking.ts';

interface CodedChange {
  item: number;
  from: number;
  to: number;
  chance: number;
}

const CHANGES_LISTED = 200;
const CONTEXT_TOKENS = 12;

/** What the changes are worked out from. */
export interface Situation {
  ranking: NamedRanking;
  /** The current labels as they would be without any decision. */
  unreviewed: Int32Array;
  /** Items that have been decided more than once. */
  confirmed: ReadonlySet<number>;
}

function where(
  ranking: NamedRanking,
  from: Int32Array,
  to: Int32Array,
  isWanted: (item: number) => boolean,
): CodedChange[] {
  const changes: CodedChange[] = [];
  for (let item = 0; item < from.length; item++) {
    if (from[item] === to[item] || from[item] === NONE || ranking.decided[item] !== NONE || !isWanted(item))
      continue;
    changes.push({ item, from: from[item], to: to[item], chance: chanceOf(ranking, item, to[item]) });
  }
  return changes;
}

const suggestionsIn = (ranking: NamedRanking): CodedChange[] =>
  where(
    ranking,
    ranking.current,
    ranking.suggestion,
    (item) => ranking.hasEvidence && ranking.given[item] !== NONE,
  );

export const CHANGES: Record<ChangeKind, (situation: Situation) => CodedChange[]> = {
  moved: ({ ranking, unreviewed }) => where(ranking, unreviewed, ranking.current, () => true),
  suggested: ({ ranking }) => suggestionsIn(ranking),
  disputed: ({ ranking, confirmed }) =>
    [...(ranking.disputes ?? [])]
      .filter(([item]) => !confirmed.has(item))
      .map(([item, { rival, chanceOfSlip }]) => ({
        item,
        from: ranking.decided[item],
        to: rival,
        chance: chanceOfSlip,
      })),
};

/** The least sure come first where they are about to be accepted, since those are the ones to look at. */
export function listChanges(
  store: Store,
  dataset: DatasetRecord,
  situation: Situation,
  kind: ChangeKind,
  leastChance: number,
): ChangeList {
  const all = CHANGES[kind](situation).filter(({ chance }) => chance >= leastChance);
  const direction = kind === 'suggested' ? 1 : -1;
  const { labels } = situation.ranking;
  const changes = all
    .sort((a, b) => direction * (a.chance - b.chance))
    .slice(0, CHANGES_LISTED)
    .map(({ item, from, to, chance }): Change => ({
      item,
      ...itemText(store, dataset, itemRecord(store, dataset, item), CONTEXT_TOKENS),
      from: labels[from],
      to: labels[to],
      chance,
    }));
  return { total: all.length, changes };
}

/** `expected` is the count that the admin was shown, if any. Returns how many labels changed. */
export function acceptSuggestions(
  store: Store,
  datasetId: number,
  ranking: NamedRanking,
  leastChance: number,
  expected?: number,
): number {
  const accepted = suggestionsIn(ranking).filter(({ chance }) => chance >= leastChance);
  if (expected !== undefined && expected !== accepted.length)
    throw new UserError(
      'The suggestions have changed since you looked. Look again, and then accept.',
      'conflict',
    );
  if (accepted.length > 0)
    store.acceptances.add(
      datasetId,
      leastChance,
      accepted.map(({ item, to }) => [item, ranking.labels[to]]),
      Date.now(),
    );
  return accepted.length;
}
