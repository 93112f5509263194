import type { VoteMatrix } from '../../../shared/dataset.ts';
import type { Posterior } from './posterior.ts';

/**
 * How often each annotator is right beyond what its favourite labels would earn by chance: Cohen's kappa with the
 * posterior. It means what MACE's competence does, but holds up where one label dominates.
 */
export function competenceAgainst(posterior: Posterior, votes: VoteMatrix): Float64Array {
  const { itemCount, labelCount, annotatorCount, start, annotator, label } = votes;
  const { width, probability } = posterior;
  const [shares, chance] = [new Float64Array(labelCount), new Float64Array(labelCount)];
  for (let at = 0; at < probability.length; at++) shares[posterior.label[at]] += probability[at] / itemCount;
  const [beyondChance, possible] = [new Float64Array(annotatorCount), new Float64Array(annotatorCount)];
  for (let item = 0, first = 0; item < itemCount; item++, first += width) {
    for (let at = first; at < first + width; at++) chance[posterior.label[at]] = probability[at];
    for (let vote = start[item]; vote < start[item + 1]; vote++) {
      beyondChance[annotator[vote]] += chance[label[vote]] - shares[label[vote]];
      possible[annotator[vote]] += 1 - shares[label[vote]];
    }
    for (let at = first; at < first + width; at++) chance[posterior.label[at]] = 0;
  }
  return beyondChance.map((gain, each) => Math.max(0, gain / possible[each]) || 0);
}
