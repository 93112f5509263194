import { NONE } from '../../../shared/dataset.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { indexOfMost } from '../softmax.ts';
import type { Features } from './features.ts';

const TWIN_BONUS = 0.5;
const REPEAT_DISCOUNT = 0.45;

/** The tokens of each word that occurs more than once. */
export function twinsOf(texts: string[]): number[][] {
  const tokensOf = groupBy(texts.keys(), (item) => texts[item].toLowerCase());
  tokensOf.delete('');
  return [...tokensOf.values()].filter((tokens) => tokens.length > 1);
}

/**
 * A check also teaches. So a token is worth more if its twins, the same word with the same label, are in doubt too
 * and few have been checked; and less if a twin is ahead of it in the queue.
 */
export function withTwinsInMind(
  pWrong: Float64Array,
  twins: number[][],
  current: Int32Array,
  decided: Int32Array,
): Float64Array {
  const worth = pWrong.slice();
  for (const tokens of twins) {
    for (const label of new Set(tokens.map((item) => current[item]))) {
      const family = tokens.filter((item) => current[item] === label);
      const open = family
        .filter((item) => decided[item] === NONE)
        .sort((a, b) => pWrong[b] - pWrong[a] || a - b);
      const doubt = open.reduce((sum, item) => sum + pWrong[item], 0);
      open.forEach((item, ahead) => {
        const lesson = Math.sqrt(Math.max(0, doubt - pWrong[item])) / (1 + family.length - open.length);
        worth[item] *= (1 + TWIN_BONUS * lesson) * REPEAT_DISCOUNT ** Math.min(ahead, 2);
      });
    }
  }
  return worth;
}

const VARIETY = 0.4;
/** What one answer tells about a weight, as p·(1 − p) of a doubtful item. */
const INFORMATION = 0.2;
const ITEMS_PLANNED = 250;
const CANDIDATES = 1200;

/**
 * Discounts each item by how much of what it would teach is known already: from the decisions, and from the items
 * ahead of it. Without this, a round can stay in one corner of the data and learn nothing about the rest.
 */
export function withVarietyInMind(
  pWrong: Float64Array,
  { about, start, feature, value }: Features,
  decided: Int32Array,
): Float64Array {
  const precision = new Float64Array(about.length).fill(1);
  const learnFrom = (item: number) => {
    for (let at = start[item]; at < start[item + 1]; at++)
      precision[feature[at]] += INFORMATION * value[at] * value[at];
  };
  const worthOf = (item: number) => {
    let [unknown, all] = [0, 0];
    for (let at = start[item]; at < start[item + 1]; at++) {
      all += value[at] * value[at];
      unknown += (value[at] * value[at]) / precision[feature[at]];
    }
    return pWrong[item] * (unknown / all) ** VARIETY;
  };
  decided.forEach((label, item) => label !== NONE && learnFrom(item));
  const worth = pWrong.map((_, item) => (decided[item] === NONE ? worthOf(item) : 0));

  const least = worth.toSorted().at(-CANDIDATES) ?? 0;
  const candidates: number[] = [];
  worth.forEach((own, item) => own > least && candidates.push(item));
  const planned = new Uint8Array(worth.length);
  for (let turn = Math.min(ITEMS_PLANNED, candidates.length); turn > 0; turn--) {
    let best = NONE;
    // Worth only falls, so an item that was no better than the best need not be looked at again.
    for (const item of candidates) {
      if (planned[item] || (best !== NONE && worth[item] <= worth[best])) continue;
      worth[item] = worthOf(item);
      if (best === NONE || worth[item] > worth[best]) best = item;
    }
    planned[best] = 1;
    learnFrom(best);
  }
  return worth.map((own, item) => (planned[item] || own === 0 ? own : worthOf(item)));
}

const IN_DOUBT = 0.15;
const RUN_BONUS = 0.75;
const RUN_DISCOUNT = 0.5;

/** One answer inside a span settles much of the rest. So of a run of doubtful tokens, one stands for all. */
export function withSpansInMind(worth: Float64Array, pWrong: Float64Array, groups: string[]): Float64Array {
  const result = worth.slice();
  for (let first = 0, end = 1; first < worth.length; first = end++) {
    if (pWrong[first] < IN_DOUBT) continue;
    while (groups[end] === groups[first] && pWrong[end] >= IN_DOUBT) end++;
    const run = worth.subarray(first, end);
    const lead = indexOfMost(run);
    run.forEach((own, at) => {
      if (at === lead) return;
      result[first + lead] += RUN_BONUS * own;
      result[first + at] = RUN_DISCOUNT * own;
    });
  }
  return result;
}
