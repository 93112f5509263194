import type { Beliefs } from '../beliefs.ts';
import type { Known } from '../known.ts';
import { perAnnotator, type VotePatterns } from '../vote-patterns.ts';

const ITERATIONS = 12;
/** As how many votes the crowd's error rate counts in each annotator's own. */
const STRENGTH = 15;

/**
 * Per cell: the squared distance between its votes and their items' scores, summed. A known label stands in for the
 * scores. Also how many items have each label.
 */
function compare(patterns: VotePatterns, { open, answers }: Known, scores: Beliefs) {
  const { candidateStart, candidateLabel, voteStart, voteCell, cellVotes, labelCount } = patterns;
  const { probability, unlistedScale, prior } = scores;
  const priorSquare = prior.reduce((sum, share) => sum + share * share, 0);
  const [distance, items] = [new Float64Array(cellVotes.length), new Float64Array(labelCount)];
  let byPrior = 0;
  for (let row = 0; row < open.length; row++) {
    const scale = unlistedScale[row];
    let square = scale * scale * priorSquare;
    byPrior += open[row] * scale;
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      const unvoted = scale * prior[candidateLabel[at]];
      square += probability[at] * probability[at] - unvoted * unvoted;
      items[candidateLabel[at]] += open[row] * (probability[at] - unvoted);
    }
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      const missed = open[row] * (square + 1 - 2 * probability[at]);
      for (let vote = voteStart[at], last = voteStart[at + 1]; vote < last; vote++)
        distance[voteCell[vote]] += missed;
    }
  }
  for (const { row, label } of answers) {
    items[label]++;
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      if (candidateLabel[at] === label) continue;
      for (let vote = voteStart[at]; vote < voteStart[at + 1]; vote++) distance[voteCell[vote]] += 2;
    }
  }
  return { distance, items: items.map((listed, label) => listed + byPrior * prior[label]) };
}

/** Each row's mean of the prior and its votes, which count by their cells' `precision`. */
function average(patterns: VotePatterns, precision: Float64Array, scores: Beliefs): void {
  const { candidateStart, candidateLabel, voteStart, voteCell } = patterns;
  const { probability, unlistedScale, prior } = scores;
  for (let row = 0; row < unlistedScale.length; row++) {
    let total = 1;
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      let sum = 0;
      for (let vote = voteStart[at], last = voteStart[at + 1]; vote < last; vote++)
        sum += precision[voteCell[vote]];
      probability[at] = sum + prior[candidateLabel[at]];
      total += sum;
    }
    unlistedScale[row] = 1 / total;
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) probability[at] /= total;
  }
}

/** The chance that two of an item's votes differ, as a mean over all votes. */
function disagreementOf(
  { weight, candidateStart, voteStart }: VotePatterns,
  { probability }: Beliefs,
): number {
  let [differing, all] = [0, 0];
  for (let row = 0; row < weight.length; row++) {
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      const votes = weight[row] * (voteStart[at + 1] - voteStart[at]);
      differing += votes * (1 - probability[at]);
      all += votes;
    }
  }
  return differing / all;
}

/**
 * The Bayesian weighted average (Li, Rubinstein and Cohn 2019): each annotator has one precision, and a row's
 * scores are the mean of its votes under those. It stays near the majority where richer models collapse.
 */
export function weightedAverage(patterns: VotePatterns, known: Known, shares: Beliefs): Beliefs {
  const { labelCount, cellAnnotator, cellVotes, rowOfItem } = patterns;
  const load = perAnnotator(patterns, cellVotes, STRENGTH);
  const usualMiss = 4 * (1 - 1 / labelCount) * disagreementOf(patterns, shares) + 1e-6;
  const scores = {
    ...shares,
    probability: shares.probability.slice(),
    unlistedScale: shares.unlistedScale.slice(),
  };
  const precision = new Float64Array(cellVotes.length);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const { distance, items } = compare(patterns, known, scores);
    const misses = perAnnotator(patterns, distance, STRENGTH * usualMiss);
    for (let cell = 0; cell < precision.length; cell++)
      precision[cell] = load[cellAnnotator[cell]] / Math.max(misses[cellAnnotator[cell]], 1e-9);
    scores.prior = items.map((total) => total / rowOfItem.length);
    average(patterns, precision, scores);
  }
  return scores;
}
