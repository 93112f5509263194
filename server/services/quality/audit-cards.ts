import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import type { Card } from '../../../shared/api.ts';
import { csvChunks } from '../../formats/csv-writer.ts';
import { naturallySorted } from '../../formats/names.ts';
import { blindCard, inOneLine, itemRecord } from '../item-text.ts';
import { auditChecks, openChecks, type AuditCheck } from './audit-state.ts';

/** A second look shows both labels, and does not say which is whose. */
export function auditCard(
  store: Store,
  dataset: DatasetRecord,
  { item, label, first, state }: AuditCheck,
): Card {
  const card = blindCard(store, dataset, itemRecord(store, dataset, item));
  if (state !== 'second look' || !first?.label)
    return { ...card, reason: 'Audit: label this item on its own. No vote or suggestion is shown.' };
  const both = naturallySorted([label, first.label]);
  return {
    ...card,
    secondLookAt: first.id,
    answers: both.map((each) => ({ label: each, votes: 0, voters: [], models: [] })),
    reason: `Second look: this item has been labelled both “${both[0]}” and “${both[1]}”. Which is right?`,
  };
}

/** The open checks, with an empty column for their labels. */
export function openAuditCsv(store: Store, dataset: DatasetRecord, roundId: number): Iterable<string> {
  const cards = openChecks(auditChecks(store, roundId)).map((check) => auditCard(store, dataset, check));
  return csvChunks(['item', 'label', 'text', 'second_look'], cards.length, (row) => {
    const { id, answers } = cards[row];
    return [id, '', inOneLine(cards[row]), answers.map(({ label }) => label).join(' or ')];
  });
}
