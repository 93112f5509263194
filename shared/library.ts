import type { LabelSource, Task } from './dataset.ts';
import type { StrategyName } from './strategies.ts';

/** Names an item, an annotator or a label. `7` and `'7'` are one name. */
export type Name = string | number;

export interface Vote<Item = Name, Annotator = Name, Label = Name> {
  item: Item;
  annotator: Annotator;
  /** `null` or `''` is no vote. */
  label: Label | null;
}

/** A label that a person has checked. */
export interface Decision<Item = Name, Label = Name> {
  item: Item;
  label: Label;
}

export interface ItemText<Item = Name> {
  item: Item;
  text?: string;
  /** A token's sentence. */
  group?: Name;
}

export interface MaceOptions<Item = Name, Label = Name> {
  /** Known labels, which MACE calls controls. */
  reviewed?: Iterable<Decision<Item, Label>>;
  /** The prior count for guessing. Default: 0.5. */
  alpha?: number;
  /** The prior count for knowing. Default: 0.5. */
  beta?: number;
  /** The most in one restart. Default: 50. */
  iterations?: number;
  /** Default: 10. */
  restarts?: number;
  /** Default: 0. */
  seed?: number;
}

export interface MaceResult<Item = Name, Annotator = Name, Label = Name> {
  /** Each item's likeliest label with its probability, and the entropy over all labels in nats. */
  items: { item: Item; label: Label; probability: number; entropy: number }[];
  /** Competence runs from 0 (guesses) to 1 (knows). */
  annotators: { annotator: Annotator; competence: number }[];
  /** Every label's probability for one item, likeliest first. */
  distributionOf: (item: Item) => { label: Label; probability: number }[];
}

export interface RankOptions<Item = Name, Annotator = Name, Label = Name> {
  /** What the items say. Tokens are in reading order. */
  items?: Iterable<ItemText<Item>>;
  /** Every decision so far. */
  reviewed?: Iterable<Decision<Item, Label>>;
  /** The annotator whose labels stand until they are reviewed. Without one, the consensus stands. */
  given?: Annotator;
  /** Default: `'classes'`. */
  task?: Task;
  /** Default: `'default'`. */
  strategy?: Exclude<StrategyName, 'trust'>;
  /** Default: 0. */
  seed?: number;
}

/** An item with neither a vote nor a decision has `null` for its label, source and suggestion. */
export interface RankedItem<Item = Name, Label = Name> {
  item: Item;
  /** The decision, else the given label, else the consensus. */
  label: Label | null;
  /** The chance that `label` is wrong. */
  pWrong: number;
  source: LabelSource | null;
  /** The engine's best guess. */
  suggestion: Label | null;
}

export interface LabelledVector {
  vector: ArrayLike<number>;
  label: Name;
}
