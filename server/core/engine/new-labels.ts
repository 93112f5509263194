import { groupBy } from '../../../shared/group-by.ts';
import type { Evidence } from '../strategies/strategy.ts';
import { whereSet } from '../tally.ts';

/** Until then, a label that only reviewers have used may be a typo or a one-off. */
const USES_THAT_ESTABLISH = 5;

/**
 * Makes the function that keeps such a label from being an item's likeliest, unless the same word or text was given
 * it. It may come a close second, so the item is still asked about.
 */
export function newLabelRestraint(
  { decided, words, scorers }: Evidence,
  isVoted: (label: number) => boolean,
) {
  const textOf = (item: number) => words?.texts[item].toLowerCase() ?? '';
  const isNew = (label: number) => label >= (scorers?.labelCount ?? 0) && !isVoted(label);
  const uses = groupBy(
    whereSet(decided).filter((item) => isNew(decided[item])),
    (item) => decided[item],
  );
  const textsWith = new Map(
    [...uses]
      .filter(([, items]) => items.length < USES_THAT_ESTABLISH)
      .map(([label, items]) => [label, new Set(items.map(textOf).filter(Boolean))]),
  );
  return (item: number, labels: Int32Array, scores: Float64Array): void => {
    if (textsWith.size === 0) return;
    const best = scores.reduce(
      (most, score, column) => (textsWith.has(labels[column]) ? most : Math.max(most, score)),
      -Infinity,
    );
    labels.forEach((label, column) => {
      if (scores[column] >= best && textsWith.get(label)?.has(textOf(item)) === false)
        scores[column] = best - 0.01;
    });
  };
}
