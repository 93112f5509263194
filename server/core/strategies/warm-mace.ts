import { fitMace, type MaceFit } from '../mace/fit.ts';
import type { MaceParameters } from '../mace/parameters.ts';
import type { Evidence } from './strategy.ts';

/** Restarts show early which optimum they are heading for, so only the best is run to the end. */
const TRIAL_RUNS = { iterations: 15, tolerance: 1e-6 };
/** Run to convergence, so that a warm and a cold fit agree. */
const CONVERGED = { iterations: 500, tolerance: 1e-6 };

/** Variational MACE that starts each fit where the last one ended. */
export function warmMace(seed: number): (evidence: Evidence) => MaceFit {
  let warmStart: MaceParameters | undefined;
  return ({ votes, decided: controls, onProgress }) => {
    warmStart ??= fitMace(votes, { ...TRIAL_RUNS, seed, controls, onProgress }).parameters;
    const fit = fitMace(votes, { ...CONVERGED, controls, warmStart });
    warmStart = fit.parameters;
    return fit;
  };
}
