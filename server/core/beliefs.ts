import { NONE } from '../../shared/dataset.ts';

/**
 * A distribution over labels for every item, stored sparsely. Items that share a row share a distribution.
 * A row lists its candidates; any other label has probability `unlistedScale[row] * prior[label]`.
 */
export interface Beliefs {
  rowOfItem: Int32Array;
  candidateStart: Int32Array;
  candidateLabel: Int32Array | Uint16Array;
  probability: Float64Array;
  unlistedScale: Float64Array;
  prior: Float64Array;
}

/** The same, but certain of each item that has a label in `known`. Each label gets a row for that. */
export function withKnown(beliefs: Beliefs, known: Int32Array): Beliefs {
  const { rowOfItem, candidateStart, candidateLabel, probability, unlistedScale, prior } = beliefs;
  const extended = <Values extends Int32Array | Uint16Array | Float64Array>(
    values: Values,
    valueFor: (label: number) => number,
  ): Values => {
    const longer = new (values.constructor as new (length: number) => Values)(values.length + prior.length);
    longer.set(values);
    for (let label = 0; label < prior.length; label++) longer[values.length + label] = valueFor(label);
    return longer;
  };
  return {
    rowOfItem: rowOfItem.map((row, item) =>
      known[item] === NONE ? row : unlistedScale.length + known[item],
    ),
    candidateStart: extended(candidateStart, (label) => candidateLabel.length + label + 1),
    candidateLabel: extended(candidateLabel, (label) => label),
    probability: extended(probability, () => 1),
    unlistedScale: extended(unlistedScale, () => 0),
    prior,
  };
}

function probabilityInRow(beliefs: Beliefs, row: number, label: number): number {
  // In a full row, a label is at its own place.
  const guess = beliefs.candidateStart[row] + label;
  if (guess < beliefs.candidateStart[row + 1] && beliefs.candidateLabel[guess] === label)
    return beliefs.probability[guess];
  for (let at = beliefs.candidateStart[row]; at < beliefs.candidateStart[row + 1]; at++) {
    if (beliefs.candidateLabel[at] === label) return beliefs.probability[at];
  }
  return beliefs.unlistedScale[row] * beliefs.prior[label];
}

export function probabilityOf(beliefs: Beliefs, item: number, label: number): number {
  return probabilityInRow(beliefs, beliefs.rowOfItem[item], label);
}

/** Each item's likeliest label. A tie goes to the higher prior, then to the lower code. */
export function likeliestLabels(beliefs: Beliefs): Int32Array {
  const { rowOfItem, candidateStart, candidateLabel, probability, prior } = beliefs;
  const likeliestBeforeVotes = prior.indexOf(prior.reduce((a, b) => Math.max(a, b), 0));
  const bestOfRow = new Int32Array(candidateStart.length - 1).fill(NONE);
  for (let row = 0; row < bestOfRow.length; row++) {
    let best = likeliestBeforeVotes;
    let bestProbability = probabilityInRow(beliefs, row, best);
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      const label = candidateLabel[at];
      if ((probability[at] - bestProbability || prior[label] - prior[best] || best - label) > 0) {
        best = label;
        bestProbability = probability[at];
      }
    }
    bestOfRow[row] = best;
  }
  return rowOfItem.map((row) => bestOfRow[row]);
}

const surprise = (probability: number): number =>
  probability > 0 ? -probability * Math.log(probability) : 0;

/** Each item's entropy, −Σ p·ln p, without visiting the unlisted labels. */
export function entropies(beliefs: Beliefs): Float64Array {
  const { rowOfItem, candidateStart, candidateLabel, probability, unlistedScale, prior } = beliefs;
  const priorSurprise = prior.map(surprise);
  const priorEntropy = priorSurprise.reduce((a, b) => a + b, 0);
  const entropyOfRow = unlistedScale.map((scale, row) => {
    let listedEntropy = 0;
    let unlistedPrior = 1;
    let unlistedPriorEntropy = priorEntropy;
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      listedEntropy += surprise(probability[at]);
      unlistedPrior -= prior[candidateLabel[at]];
      unlistedPriorEntropy -= priorSurprise[candidateLabel[at]];
    }
    return Math.max(0, listedEntropy + scale * unlistedPriorEntropy + unlistedPrior * surprise(scale));
  });
  return new Float64Array(rowOfItem.length).map((_, item) => entropyOfRow[rowOfItem[item]]);
}
