import { NONE, type VoteMatrix } from '../../../shared/dataset.ts';
import type { Decision, ItemText, Name, Vote } from '../../../shared/library.ts';
import { MAX_LABELS } from '../../../shared/limits.ts';
import { grouped, quoted } from '../../../shared/wording.ts';
import { settleVotes } from '../../formats/joining/settle-votes.ts';
import { Codes, naturalOrder } from '../../formats/names.ts';

/** Numbers a caller's names as text, and keeps each as it first came, to hand it back. */
export class Names {
  readonly codes = new Codes();
  readonly values: Name[] = [];

  constructor(values: Iterable<Name> = []) {
    for (const value of values) this.add(value);
  }

  add(value: Name): number {
    const code = this.codes.add(String(value));
    if (code === this.values.length) this.values.push(value);
    return code;
  }

  /** The code of a name that has to be here. `place` is where the caller wrote it. */
  codeOf(value: Name, place: string): number {
    const code = this.codes.find(String(value));
    if (code === undefined) throw new TypeError(`${place}: ${quoted(String(value))} is not among the votes`);
    return code;
  }
}

/** Puts all but the first `kept` names in natural order, as the commands do, so that the order of rows cannot matter. */
function sorted({ codes, values }: Names, column: number[], kept = 0): [Names, Int32Array] {
  const names = new Names(values.slice(0, kept));
  const codeOf = new Int32Array(values.length).map((_, code) => code);
  for (const at of naturalOrder(codes.names.slice(kept))) codeOf[kept + at] = names.add(values[kept + at]);
  return [names, new Int32Array(column).map((code) => codeOf[code])];
}

export interface NamedVotes {
  votes: VoteMatrix;
  items: Names;
  annotators: Names;
  labels: Names;
}

/** The `listed` items come first, in their own order. */
export function votesOfRows(rows: Iterable<Vote>, listed: ItemText[] = []): NamedVotes {
  const met = { items: new Names(), annotators: new Names(), labels: new Names() };
  listed.forEach(({ item }, at) => {
    if (met.items.add(item) !== at)
      throw new TypeError(`items[${at}].item: ${quoted(String(item))} is listed twice`);
  });
  const cast = { item: [] as number[], annotator: [] as number[], label: [] as number[] };
  for (const { item, annotator, label } of rows) {
    const code = met.items.add(item);
    if (label === null || label === '') continue;
    cast.item.push(code);
    cast.annotator.push(met.annotators.add(annotator));
    cast.label.push(met.labels.add(label));
  }
  if (met.labels.values.length > MAX_LABELS)
    throw new TypeError(`votes: expected at most ${grouped(MAX_LABELS)} different labels`);
  const [items, item] = sorted(met.items, cast.item, listed.length);
  const [annotators, annotator] = sorted(met.annotators, cast.annotator);
  const [labels, label] = sorted(met.labels, cast.label);
  const { votes } = settleVotes(
    { item, annotator, label, batch: new Uint16Array(item.length) },
    {
      itemCount: items.values.length,
      annotatorCount: annotators.values.length,
      labelCount: labels.values.length,
    },
  );
  if (votes.label.length === 0) throw new TypeError('votes: expected at least one vote');
  return { votes, items, annotators, labels };
}

/** Each item's decided label, or NONE. A label that nobody voted for is added to `labels`. */
export function decisionsOfRows(rows: Iterable<Decision>, items: Names, labels: Names): Int32Array {
  const decided = new Int32Array(items.values.length).fill(NONE);
  [...rows].forEach((row, at) => {
    const [item, label] = [items.codeOf(row.item, `reviewed[${at}].item`), labels.add(row.label)];
    if (decided[item] !== NONE && decided[item] !== label)
      throw new TypeError(`reviewed[${at}]: an earlier row gives ${quoted(String(row.item))} another label`);
    decided[item] = label;
  });
  return decided;
}
