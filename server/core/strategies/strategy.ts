import type { VoteMatrix } from '../../../shared/dataset.ts';
import type { Beliefs } from '../beliefs.ts';
import type { Clue } from '../engine/clues.ts';

/** What goldpan's scorers make of the items. They learnt nothing about an item from its own label. */
export interface ScorerEvidence {
  labelCount: number;
  /** For each member, a label for each item. NONE here and below: no scorer has judged the item. */
  votes: Int32Array[];
  /** A row of labels for each item: their calibrated probabilities, and their Trust Scores. */
  probability: Float32Array;
  trust: Float32Array;
  suggested: Int32Array;
  /** The suggestion, where the item has no vote and the grading policy lets it stand. */
  automatic: Int32Array;
}

/** A label that was added since the training has neither probability nor trust. */
export const scorerValue = (
  scorers: ScorerEvidence,
  kind: 'probability' | 'trust',
  item: number,
  label: number,
): number => (label < scorers.labelCount ? scorers[kind][item * scorers.labelCount + label] : 0);

/** Some label has a Trust Score of 0.5 or more, so a row of zeros means that the item has none. */
export const hasTrust = (
  { trust, labelCount }: Pick<ScorerEvidence, 'trust' | 'labelCount'>,
  item: number,
): boolean => trust.subarray(item * labelCount, (item + 1) * labelCount).some((score) => score > 0);

/** What the items say. Tokens are in reading order, and their groups are their sentences. */
export interface ItemWords {
  isTokens: boolean;
  texts: string[];
  groups: string[];
  /** The labels' names, if they are BIO tags. */
  bioLabels?: string[];
}

/** Everything that a strategy may see. `given` and `decided` hold a label or NONE for each item. */
export interface Evidence {
  votes: VoteMatrix;
  given: Int32Array;
  /** The annotator whose votes are the imported given labels, if there is one. */
  givenBy?: number;
  decided: Int32Array;
  words?: ItemWords;
  scorers?: ScorerEvidence;
  /** Told roughly how much of the assessment is done. */
  onProgress?: (done: number) => void;
}

/** A decision that the other evidence contradicts. */
export interface Dispute {
  rival: number;
  chanceOfSlip: number;
}

export interface Assessment {
  beliefs: Beliefs;
  /** The best label for each item, where that is not simply its likeliest. */
  consensus?: Int32Array;
  disputes?: ReadonlyMap<number, Dispute>;
  /** What, besides the votes, speaks most for `label` over `other`. */
  clueFor?: (item: number, label: number, other: number) => Clue | undefined;
  /** Per item. The highest is asked about first. */
  urgency: Float64Array;
  /** Per annotator and then per scorer, where the strategy estimates it. */
  competence?: Float64Array;
}

/** Called again with the same votes as decisions come in, so it may keep what it has learnt. */
export type Assessor = (evidence: Evidence) => Assessment;

export type Strategy = (seed: number) => Assessor;
