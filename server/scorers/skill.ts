import { whereSet } from '../core/tally.ts';
import { LEAST_PROBABILITY } from './opinion.ts';

/** A few labels prove nothing, so every source starts as if it had done this well on so many. */
const ASSUMED = { skill: 0.5, items: 10 };

/**
 * The share of the labels' entropy that a source explains (McFadden's R²): 0 if it knows no more than how common
 * each label is, and 1 if it foretells them all. `chanceOf` gives its probability for an item's `target`.
 */
export function skillOf(target: Int32Array, chanceOf: (item: number) => number): number {
  const items = whereSet(target);
  const counts = new Map<number, number>();
  for (const item of items) counts.set(target[item], (counts.get(target[item]) ?? 0) + 1);
  if (counts.size < 2) return ASSUMED.skill;
  const entropy = [...counts.values()].reduce(
    (sum, count) => sum - count * Math.log(count / items.length),
    0,
  );
  const loss = items.reduce((sum, item) => sum - Math.log(Math.max(chanceOf(item), LEAST_PROBABILITY)), 0);
  const measured = Math.max(0, 1 - loss / entropy);
  return (measured * items.length + ASSUMED.skill * ASSUMED.items) / (items.length + ASSUMED.items);
}
