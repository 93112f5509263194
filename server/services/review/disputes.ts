import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import { NONE } from '../../../shared/dataset.ts';
import type { DisputeList } from '../../../shared/schemas/review.ts';
import { itemRecord, itemText } from '../item-text.ts';
import { labelName, type NamedRanking } from '../ranking.ts';
import { knownLabels } from '../stored-datasets.ts';
import { ledgerOf } from './ledger.ts';

const DISPUTES_LISTED = 100;
const CONTEXT_TOKENS = 30;

/** The items that reviewers disagree on, and those flagged for discussion. */
export const disputedItems = (store: Store, dataset: DatasetRecord): number[] => [
  ...new Set([...ledgerOf(store, dataset).conflicts, ...store.notes.flaggedItems(dataset.id)]),
];

export function disputeList(store: Store, dataset: DatasetRecord, ranking?: NamedRanking): DisputeList {
  const ledger = ledgerOf(store, dataset);
  const items = disputedItems(store, dataset).sort((a, b) => a - b);
  const disputes = items.slice(0, DISPUTES_LISTED).map((item) => {
    const answers = ledger.answersOn(item);
    const reviewers = store.actions.reviewerNames(dataset.id, item);
    return {
      item,
      ...itemText(store, dataset, itemRecord(store, dataset, item), CONTEXT_TOKENS),
      label: answers.at(0)?.label ?? (ranking ? labelName(ranking, ranking.current.at(item) ?? NONE) : null),
      answers: answers.map(({ userId, label, madeAt }) => ({
        reviewer: reviewers.get(userId) ?? null,
        label: label ?? '',
        madeAt,
      })),
      isConflict: ledger.conflicts.has(item),
      notes: store.notes.on(dataset.id, item),
    };
  });
  return { total: items.length, labels: knownLabels(store, dataset), disputes };
}
