import { withKnown } from '../beliefs.ts';
import { votePatterns } from '../vote-patterns.ts';
import { voteShares } from '../vote-shares.ts';
import { entropyUrgency } from './entropy-urgency.ts';
import type { Strategy } from './strategy.ts';

/** Query by committee, VI-AL's baseline: keeps the majority and asks where the votes have the most entropy. */
export const qbc: Strategy = () => (evidence) => {
  const beliefs = withKnown(voteShares(votePatterns(evidence.votes)), evidence.decided);
  return { beliefs, urgency: entropyUrgency(evidence, beliefs) };
};
