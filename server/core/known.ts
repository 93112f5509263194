import { whereSet } from './tally.ts';
import type { VotePatterns } from './vote-patterns.ts';

/** What some items' known labels mean for a model of the votes. */
export interface Known {
  answers: { row: number; label: number }[];
  /** Per row: how many of its items have no known label. */
  open: Float64Array;
  /** Per cell: how many of its votes were for a known label. */
  rightVotes: Float64Array;
}

/** `labels` holds a label or NONE for each item. */
export function knownIn(patterns: VotePatterns, labels: Int32Array = new Int32Array()): Known {
  const { rowOfItem, weight, candidateStart, candidateLabel, voteStart, voteCell, cellVotes } = patterns;
  const answers = whereSet(labels).map((item) => ({ row: rowOfItem[item], label: labels[item] }));
  const [open, rightVotes] = [weight.slice(), new Float64Array(cellVotes.length)];
  for (const { row, label } of answers) {
    open[row]--;
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      if (candidateLabel[at] !== label) continue;
      for (let vote = voteStart[at]; vote < voteStart[at + 1]; vote++) rightVotes[voteCell[vote]]++;
    }
  }
  return { answers, open, rightVotes };
}
