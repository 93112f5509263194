import { NONE, type VoteMatrix } from '../../../shared/dataset.ts';
import { uniformAt } from '../random.ts';
import { entropyUrgency } from './entropy-urgency.ts';
import type { Evidence, Strategy } from './strategy.ts';
import { warmMace } from './warm-mace.ts';

/** A working copy in which each decision replaces the vote of one of its item's annotators. */
export function withDecisionsAsVotes({ votes, decided }: Evidence, seed: number): VoteMatrix {
  const label = votes.label.slice();
  for (let item = 0; item < votes.itemCount; item++) {
    const voteCount = votes.start[item + 1] - votes.start[item];
    if (decided[item] === NONE || voteCount === 0) continue;
    label[votes.start[item] + Math.floor(uniformAt(seed, item) * voteCount)] = decided[item];
  }
  return { ...votes, label };
}

/** VI-AL (Rehbein and Ruppenhofer 2017): asks where variational MACE's posterior has the most entropy. */
export const viAl: Strategy = (seed) => {
  const fit = warmMace(seed);
  return (evidence) => {
    const { beliefs, parameters } = fit({ ...evidence, votes: withDecisionsAsVotes(evidence, seed) });
    return { beliefs, urgency: entropyUrgency(evidence, beliefs), competence: parameters.knowing };
  };
};
