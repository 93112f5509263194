import { uniformAt } from '../random.ts';
import type { Strategy } from './strategy.ts';
import { warmMace } from './warm-mace.ts';

/** Asks in one fixed random order, and keeps MACE's consensus. */
export const random: Strategy = (seed) => {
  const fit = warmMace(seed);
  return (evidence) => {
    const { beliefs, parameters } = fit(evidence);
    const urgency = new Float64Array(evidence.votes.itemCount).map((_, item) => uniformAt(seed, item));
    return { beliefs, urgency, competence: parameters.knowing };
  };
};
