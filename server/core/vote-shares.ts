import type { Beliefs } from './beliefs.ts';
import type { VotePatterns } from './vote-patterns.ts';

/**
 * Each label's share of an item's votes.
 * The prior is the share of all votes, so a tied majority goes to the commoner label.
 */
export function voteShares(patterns: VotePatterns): Beliefs {
  const { rowOfItem, weight, candidateStart, candidateLabel, voteStart } = patterns;
  const probability = new Float64Array(candidateLabel.length);
  const unlistedScale = new Float64Array(weight.length);
  const votesFor = new Float64Array(patterns.labelCount);
  for (let row = 0; row < weight.length; row++) {
    const votesOnItem = voteStart[candidateStart[row + 1]] - voteStart[candidateStart[row]];
    if (votesOnItem === 0) unlistedScale[row] = 1;
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      const votes = voteStart[at + 1] - voteStart[at];
      votesFor[candidateLabel[at]] += weight[row] * votes;
      probability[at] = votes / votesOnItem;
    }
  }
  const allVotes = votesFor.reduce((a, b) => a + b, 0);
  const prior = votesFor.map((votes) => votes / allVotes);
  return { rowOfItem, candidateStart, candidateLabel, probability, unlistedScale, prior };
}
