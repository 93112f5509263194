import type { Beliefs } from '../beliefs.ts';

/** A row of `width` labels for each item, with their probabilities. */
export interface Posterior {
  width: number;
  label: Uint16Array;
  probability: Float64Array;
}

/** Makes an item certain of a label that its row lists. */
export function settle({ width, label, probability }: Posterior, item: number, decision: number): void {
  for (let at = item * width; at < (item + 1) * width; at++) probability[at] = Number(label[at] === decision);
}

export function beliefsOf({ width, label, probability }: Posterior, labelCount: number): Beliefs {
  const itemCount = label.length / width;
  return {
    rowOfItem: new Int32Array(itemCount).map((_, item) => item),
    candidateStart: new Int32Array(itemCount + 1).map((_, item) => item * width),
    candidateLabel: label,
    probability,
    unlistedScale: new Float64Array(itemCount),
    prior: new Float64Array(labelCount).fill(1 / labelCount),
  };
}
