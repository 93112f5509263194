import type { DatasetRecord } from '../../db/datasets.ts';
import type { ItemRecord } from '../../db/items.ts';
import type { Store } from '../../db/store.ts';
import type { Card, ItemText } from '../../shared/api.ts';
import { isTokenTask } from '../../shared/dataset.ts';
import { UserError } from '../../shared/errors.ts';

export const CARD_CONTEXT_TOKENS = 60;

export function itemRecord(store: Store, dataset: DatasetRecord, item: number): ItemRecord {
  const record = store.items.get(dataset.id, item);
  if (!record) throw new UserError('The dataset has no such item.', 'not-found');
  return record;
}

/** For a token, with the unbroken run of tokens within `reach` that share its group. */
export function itemText(
  store: Store,
  dataset: DatasetRecord,
  { item, id, text, group }: ItemRecord,
  reach: number,
): ItemText {
  if (!isTokenTask(dataset.summary.task) || text === '') return { id, text };
  const inSentence = (tokens: { text: string; group: string }[]) => {
    const end = tokens.findIndex((token) => token.group !== group);
    return tokens.slice(0, end < 0 ? undefined : end).map((token) => token.text);
  };
  const before = inSentence(store.items.between(dataset.id, item - reach, item - 1).reverse()).reverse();
  return {
    id,
    text,
    context: { before, after: inSentence(store.items.between(dataset.id, item + 1, item + reach)) },
  };
}

/** For a table's cell: a token stands in brackets in its sentence. */
export const inOneLine = ({ text, context }: ItemText): string =>
  context ? [...context.before, `[${text}]`, ...context.after].join(' ') : text;

/** A card with all that the item says, and nothing about its label. */
export function blindCard(store: Store, dataset: DatasetRecord, record: ItemRecord): Omit<Card, 'reason'> {
  const { item, id, group, otherValues } = record;
  const text = itemText(store, dataset, record, CARD_CONTEXT_TOKENS);
  const fields = [
    ...(text.context || group === id ? [] : [{ name: 'group', value: group }]),
    ...dataset.otherColumns.map((name, column) => ({ name, value: otherValues[column] })),
  ];
  return {
    item,
    ...text,
    fields: fields.filter(({ value }) => value !== ''),
    current: null,
    suggestion: null,
    answers: [],
  };
}
