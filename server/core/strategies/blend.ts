import { Engine } from '../engine/engine.ts';
import type { Strategy } from './strategy.ts';

/** The default strategy: blends several models, learns from the decisions, and asks where an error is likeliest. */
export const blend: Strategy = (seed) => {
  let engine: Engine | undefined;
  return (evidence) => {
    if (engine?.labelCount !== evidence.votes.labelCount) engine = new Engine(evidence, seed);
    return engine.assess(evidence);
  };
};
