import type { VotePatterns } from '../vote-patterns.ts';
import { expDigamma } from './exp-digamma.ts';
import type { MaceParameters } from './parameters.ts';

export type Training =
  /** Variational Bayes, with prior counts for guessing (alpha) and knowing (beta). */
  { method: 'vb'; alpha: number; beta: number } | { method: 'em'; smoothing: number };

/** The reference program fixes this prior count for each label of a guessing style. */
const STYLE_PRIOR_COUNT = 10;
/** Unsmoothed EM can drive a weight to zero, and the E-step divides by it. */
const SMALLEST_WEIGHT = 1e-100;

/** Both methods add prior counts and normalise; VB does so on exp(digamma(count)). */
function updateRule(training: Training) {
  if (training.method === 'em') {
    const { smoothing } = training;
    return {
      guessPrior: smoothing,
      knowPrior: smoothing,
      stylePrior: smoothing,
      mass: (count: number) => count,
    };
  }
  return {
    guessPrior: training.alpha,
    knowPrior: training.beta,
    stylePrior: STYLE_PRIOR_COUNT,
    mass: expDigamma,
  };
}

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** MACE's M-step. As in the reference program, VB's weights are not renormalised: they sum to under 1. */
export function maximise(
  patterns: VotePatterns,
  knownVotes: Float64Array,
  training: Training,
): MaceParameters {
  const { annotatorCount, labelCount, cellAnnotator, cellLabel, cellVotes } = patterns;
  const { guessPrior, knowPrior, stylePrior, mass } = updateRule(training);
  const knew = new Float64Array(annotatorCount);
  const guesses = new Float64Array(annotatorCount);
  const guessed = new Float64Array(cellVotes.length);
  for (let cell = 0; cell < guessed.length; cell++) {
    guessed[cell] = Math.max(0, cellVotes[cell] - knownVotes[cell]);
    knew[cellAnnotator[cell]] += knownVotes[cell];
    guesses[cellAnnotator[cell]] += guessed[cell];
  }

  const knowing = new Float64Array(annotatorCount);
  const guessScale = new Float64Array(annotatorCount);
  for (let annotator = 0; annotator < annotatorCount; annotator++) {
    const all = mass(guesses[annotator] + guessPrior + knew[annotator] + knowPrior);
    knowing[annotator] = ratio(mass(knew[annotator] + knowPrior), all);
    const guessing = ratio(mass(guesses[annotator] + guessPrior), all);
    guessScale[annotator] = ratio(guessing, mass(guesses[annotator] + labelCount * stylePrior));
  }
  for (let cell = 0; cell < guessed.length; cell++) {
    const weight = guessScale[cellAnnotator[cell]] * mass(guessed[cell] + stylePrior);
    guessed[cell] = Math.max(weight, SMALLEST_WEIGHT);
  }
  return { knowing, guessed, cellAnnotator, cellLabel };
}
