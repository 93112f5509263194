import { maceOfRows } from '../services/rows/mace.ts';
import { rankRows } from '../services/rows/rank.ts';
import * as checks from './checks.ts';
import { checked, checkedRows } from './checks.ts';
import type {
  LabelledVector,
  MaceOptions,
  MaceResult,
  Name,
  RankedItem,
  RankOptions,
  Vote,
} from '../../shared/library.ts';

export type * from '../../shared/library.ts';

/** Infers each item's label and each annotator's competence together (Hovy et al. 2013). */
export function mace<Item extends Name, Annotator extends Name, Label extends Name>(
  votes: Iterable<Vote<Item, Annotator, Label>>,
  options: MaceOptions<Item, Label> = {},
): MaceResult<Item, Annotator, Label> {
  const { reviewed, ...settings } = checked(checks.maceOptions, options, 'options');
  return maceOfRows(checkedRows(checks.vote, votes, 'votes'), {
    ...settings,
    reviewed: checkedRows(checks.decision, reviewed, 'reviewed'),
  }) as unknown as MaceResult<Item, Annotator, Label>;
}

/** Every item, in the order in which a reviewer should check them. Reviewed items come last. */
export function rank<Item extends Name, Annotator extends Name, Label extends Name>(
  votes: Iterable<Vote<Item, Annotator, Label>>,
  options: RankOptions<Item, Annotator, Label> = {},
): RankedItem<Item, Label>[] {
  const { items, reviewed, ...settings } = checked(checks.rankOptions, options, 'options');
  return rankRows(checkedRows(checks.vote, votes, 'votes'), {
    ...settings,
    items: checkedRows(checks.itemText, items, 'items'),
    reviewed: checkedRows(checks.decision, reviewed, 'reviewed'),
  }) as RankedItem<Item, Label>[];
}

/**
 * Each item's Trust Score (Jiang et al. 2018), from 0 to 1. Below 0.5, its vector lies nearer to a `training` vector
 * with another label than to one with its own. Without `training`, the items judge each other, in five folds.
 */
export async function trustScore(
  items: Iterable<LabelledVector>,
  training?: Iterable<LabelledVector>,
): Promise<number[]> {
  const vectors = (rows: unknown, place: string) => [...checkedRows(checks.labelledVector, rows, place)];
  // Only this needs TensorFlow.js, which is slow to load.
  const { trustOfRows } = await import('../services/rows/trust.ts');
  return trustOfRows(
    vectors(items, 'items'),
    training === undefined ? undefined : vectors(training, 'training'),
  );
}
