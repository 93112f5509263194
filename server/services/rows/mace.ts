import type { MaceOptions, MaceResult, Vote } from '../../../shared/library.ts';
import { entropies, likeliestLabels, probabilityOf } from '../../core/beliefs.ts';
import { fitMace, MACE_DEFAULTS } from '../../core/mace/fit.ts';
import { decisionsOfRows, Names, votesOfRows } from './votes.ts';

export function maceOfRows(
  rows: Iterable<Vote>,
  {
    reviewed = [],
    alpha = MACE_DEFAULTS.training.alpha,
    beta = MACE_DEFAULTS.training.beta,
    iterations = MACE_DEFAULTS.iterations,
    restarts = MACE_DEFAULTS.restarts,
    seed = MACE_DEFAULTS.seed,
  }: MaceOptions,
): MaceResult {
  const { votes, items, annotators, labels: sorted } = votesOfRows(rows);
  // MACE numbers the labels as it meets them in the matrix, and that decides ties.
  const labels = new Names();
  const codeOf: (number | undefined)[] = [];
  const label = votes.label.map((code) => (codeOf[code] ??= labels.add(sorted.values[code])));
  const controls = decisionsOfRows(reviewed, items, labels);
  const { beliefs, parameters } = fitMace(
    { ...votes, label, labelCount: labels.values.length },
    { training: { method: 'vb', alpha, beta }, iterations, restarts, seed, controls },
  );
  const [best, entropy] = [likeliestLabels(beliefs), entropies(beliefs)];
  return {
    items: items.values.map((item, at) => ({
      item,
      label: labels.values[best[at]],
      probability: probabilityOf(beliefs, at, best[at]),
      entropy: entropy[at],
    })),
    annotators: annotators.values.map((annotator, at) => ({ annotator, competence: parameters.knowing[at] })),
    distributionOf(item) {
      const at = items.codeOf(item, 'item');
      return labels.values
        .map((label, code) => ({ label, probability: probabilityOf(beliefs, at, code) }))
        .sort((a, b) => b.probability - a.probability);
    },
  };
}
