import { NONE, type VoteMatrix } from '../../../shared/dataset.ts';
import { runStarts } from '../../core/tally.ts';

/** Votes in any order, with the final codes. A label of NONE is no vote. */
export interface LooseVotes {
  item: Int32Array;
  annotator: Int32Array;
  label: Int32Array;
  /** Rises from one vote to the next, if at all. */
  batch: Uint16Array;
}

export interface SettledVotes {
  votes: VoteMatrix;
  /** Copies of a vote, beyond the first. */
  repeated: number;
  /** Votes that differ from the same annotator's in a later batch, which count instead. */
  replaced: number;
  /** Where an annotator gave one item different labels. */
  contradictions: { item: number; annotator: number }[];
}

/** The votes that have a label, by item, then by annotator, and then as they came. */
function sortedVotes({ item, annotator, label }: LooseVotes, itemCount: number): Int32Array {
  const next = runStarts(item, itemCount);
  const order = new Int32Array(item.length);
  for (let vote = 0; vote < item.length; vote++) order[next[item[vote]]++] = vote;
  let keys = new Float64Array(0);
  let count = 0;
  for (let each = 0, at = 0; each < itemCount; each++) {
    if (keys.length < next[each] - at) keys = new Float64Array(2 * (next[each] - at));
    let [size, isSorted] = [0, true];
    for (; at < next[each]; at++) {
      if (label[order[at]] === NONE) continue;
      // Plain numbers sort several times as fast as anything with a comparator.
      keys[size] = annotator[order[at]] * order.length + order[at];
      isSorted &&= size === 0 || keys[size] > keys[size - 1];
      size++;
    }
    if (!isSorted) keys.subarray(0, size).sort();
    for (let key = 0; key < size; key++)
      order[count++] = keys[key] - Math.floor(keys[key] / order.length) * order.length;
  }
  return order.subarray(0, count);
}

/** The label given most often, or NONE on a tie: no rule may depend on the order of the rows. */
function commonest(labels: Int32Array): { label: number; distinct: number } {
  const counts = new Map<number, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return { label: ranked[0][1] === ranked.at(1)?.[1] ? NONE : ranked[0][0], distinct: counts.size };
}

/** Leaves each annotator at most one vote on an item. */
export function settleVotes(
  loose: LooseVotes,
  size: Pick<VoteMatrix, 'itemCount' | 'annotatorCount' | 'labelCount'>,
): SettledVotes {
  const order = sortedVotes(loose, size.itemCount);
  const castCount = order.length;

  const start = new Int32Array(size.itemCount + 1);
  const annotators = new Int32Array(castCount);
  const labels = new Int32Array(castCount);
  const contradictions: SettledVotes['contradictions'] = [];
  let [kept, repeated, replaced] = [0, 0, 0];
  for (let first = 0, end = 1; first < castCount; first = end++) {
    const item = loose.item[order[first]];
    const annotator = loose.annotator[order[first]];
    while (end < castCount && loose.item[order[end]] === item && loose.annotator[order[end]] === annotator)
      end++;
    let label = loose.label[order[first]];
    if (end - first > 1) {
      const all = order.subarray(first, end);
      const latest = all.filter((vote) => loose.batch[vote] === loose.batch[order[end - 1]]);
      const verdict = commonest(latest.map((vote) => loose.label[vote]));
      const differing = all
        .subarray(0, -latest.length)
        .filter((vote) => loose.label[vote] !== verdict.label).length;
      replaced += differing;
      repeated += all.length - differing - verdict.distinct;
      if (verdict.distinct > 1) contradictions.push({ item, annotator });
      label = verdict.label;
    }
    if (label === NONE) continue;
    annotators[kept] = annotator;
    labels[kept++] = label;
    start[item + 1]++;
  }
  for (let item = 0; item < size.itemCount; item++) start[item + 1] += start[item];
  const votes = { ...size, start, annotator: annotators.subarray(0, kept), label: labels.subarray(0, kept) };
  return { votes, repeated, replaced, contradictions };
}
