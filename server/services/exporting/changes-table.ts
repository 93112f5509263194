import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import { NONE } from '../../../shared/dataset.ts';
import type { ComposedTable } from '../../formats/composed-table.ts';
import { labelName } from '../ranking.ts';
import { rankStored } from '../stored-datasets.ts';
import { reviewerOf } from './cleaned-table.ts';

const COLUMNS = ['item', 'earlier_label', 'label', 'source', 'reviewer', 'note', 'text'];

/** The labels that a decision or an accepted suggestion has changed, in the order of the items. */
export function changesTable(store: Store, dataset: DatasetRecord): ComposedTable {
  const decisions = store.actions.decisions(dataset.id);
  const ranking =
    store.acceptances.standing(dataset.id).length > 0
      ? rankStored(store, dataset, 'labels', decisions)
      : undefined;
  const replaced = (item: number) =>
    ranking ? labelName(ranking, ranking.accepted?.get(item) ?? NONE) : null;
  const notes = store.notes.texts(dataset.id);
  const changes = new Map<number, string[]>();
  for (const [item, label] of store.acceptances.labels(dataset.id))
    changes.set(item, [replaced(item) ?? '', label, 'model', '', '']);
  for (const decision of decisions) {
    const { item, label, earlierLabel } = decision;
    changes.set(item, [
      replaced(item) ?? earlierLabel ?? '',
      label,
      'reviewed',
      reviewerOf(decision),
      notes.get(item) ?? '',
    ]);
  }
  const { ids, texts } = store.items.columns(dataset.id, []);
  const rows = [...changes]
    .filter(([, [earlier, label]]) => earlier !== label)
    .sort(([a], [b]) => a - b)
    .map(([item, cells]) => [ids[item], ...cells, texts[item]]);
  return { columns: COLUMNS.map((name) => ({ name })), rowCount: rows.length, rowAt: (index) => rows[index] };
}
