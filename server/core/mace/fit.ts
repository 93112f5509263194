import type { VoteMatrix } from '../../../shared/dataset.ts';
import { withKnown, type Beliefs } from '../beliefs.ts';
import { knownIn, type Known } from '../known.ts';
import { seededRandom } from '../random.ts';
import { votePatterns, type VotePatterns } from '../vote-patterns.ts';
import { Expectation } from './expectation.ts';
import { maximise, type Training } from './maximisation.ts';
import { carriedParameters, randomParameters, type MaceParameters } from './parameters.ts';

export interface MaceOptions {
  training: Training;
  /** The most rounds of M-step and E-step in one restart. */
  iterations: number;
  restarts: number;
  /** A restart has converged once no weight moves by more than this. */
  tolerance: number;
  seed: number;
  /** Sums to 1. Uniform unless given. */
  labelPrior?: Float64Array;
  /** An earlier fit with the same annotators. One run from there replaces the restarts. */
  warmStart?: MaceParameters;
  onProgress?: (done: number) => void;
}

export interface MaceFit {
  parameters: MaceParameters;
  beliefs: Beliefs;
  logLikelihood: number;
}

/** The reference program's settings, and a tolerance below the digits that anyone compares. */
export const MACE_DEFAULTS = {
  training: { method: 'vb', alpha: 0.5, beta: 0.5 },
  iterations: 50,
  restarts: 10,
  tolerance: 1e-8,
  seed: 0,
} as const satisfies MaceOptions;

const CHECKPOINT_INTERVAL = 3;
/** Restarts whose competences are all this close, after as many iterations, end in the same place. */
const SAME_PATH_DISTANCE = 2e-3;

/** A restart's competences at each checkpoint, the last one being where it ended. */
type Path = Float64Array[];

function areWithin(distance: number, a: Float64Array, b: Float64Array): boolean {
  for (let i = 0; i < a.length; i++) if (Math.abs(a[i] - b[i]) > distance) return false;
  return true;
}

function isOnPath(path: Path, checkpoint: number, knowing: Float64Array): boolean {
  const end = path.length - 1;
  return [Math.min(checkpoint, end), end].some((at) => areWithin(SAME_PATH_DISTANCE, path[at], knowing));
}

/** One restart. It gives up, with undefined, as soon as it joins an earlier one. */
function climb(
  patterns: VotePatterns,
  expectation: Expectation,
  start: MaceParameters,
  { training, iterations, tolerance }: MaceOptions,
  earlierPaths: Path[],
): { fit: MaceFit; path: Path } | undefined {
  const path: Path = [];
  let parameters = start;
  let knownVotes = expectation.run(parameters);
  for (let iteration = 1; iteration <= iterations; iteration++) {
    const previous = parameters;
    parameters = maximise(patterns, knownVotes, training);
    const { knowing, guessed } = parameters;
    if (iteration % CHECKPOINT_INTERVAL === 0) {
      if (earlierPaths.some((earlier) => isOnPath(earlier, path.length, knowing))) return undefined;
      path.push(knowing);
    }
    knownVotes = expectation.run(parameters);
    if (areWithin(tolerance, previous.knowing, knowing) && areWithin(tolerance, previous.guessed, guessed))
      break;
  }
  path.push(parameters.knowing);
  const logLikelihood = expectation.logLikelihood(parameters);
  return { fit: { parameters, logLikelihood, beliefs: expectation.beliefs() }, path };
}

/**
 * MACE (Hovy, Berg-Kirkpatrick, Vaswani and Hovy 2013): infers true labels and annotators' competence
 * together. The restart with the highest likelihood wins. It learns from what is known, but its beliefs
 * come from each row's votes alone.
 */
export function fitPatterns(patterns: VotePatterns, known: Known, settings: Partial<MaceOptions>): MaceFit {
  const options: MaceOptions = { ...MACE_DEFAULTS, ...settings };
  const { labelPrior, warmStart, restarts } = options;
  const prior = labelPrior ?? new Float64Array(patterns.labelCount).fill(1 / patterns.labelCount);
  const expectation = new Expectation(patterns, known, prior);
  const random = seededRandom(options.seed);

  const paths: Path[] = [];
  let best: MaceFit | undefined;
  for (let restart = 0; restart < (warmStart ? 1 : restarts); restart++) {
    options.onProgress?.(restart / restarts);
    const start = warmStart ? carriedParameters(patterns, warmStart) : randomParameters(patterns, random);
    const result = climb(patterns, expectation, start, options, paths);
    if (!result) continue;
    paths.push(result.path);
    if (!best || result.fit.logLikelihood > best.logLikelihood) best = result.fit;
  }
  if (!best) throw new RangeError('fitMace needs at least one restart');
  return best;
}

/** `controls` holds a known label or NONE for each item, and the beliefs are certain of those. */
export function fitMace(
  votes: VoteMatrix,
  { controls, ...settings }: Partial<MaceOptions> & { controls?: Int32Array } = {},
): MaceFit {
  const patterns = votePatterns(votes);
  const fit = fitPatterns(patterns, knownIn(patterns, controls), settings);
  return controls ? { ...fit, beliefs: withKnown(fit.beliefs, controls) } : fit;
}
