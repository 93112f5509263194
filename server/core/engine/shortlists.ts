import { NONE } from '../../../shared/dataset.ts';
import { groupBy } from '../../../shared/group-by.ts';
import type { ScorerEvidence } from '../strategies/strategy.ts';
import { tally, whereSet } from '../tally.ts';
import type { VotePatterns } from '../vote-patterns.ts';

/** The labels that the engine weighs for each row of votes. They are the columns of all its tables. */
export interface Shortlists {
  patterns: VotePatterns;
  width: number;
  /** `width` labels for each row. Where that is all of them, each is in its own column. */
  label: Uint16Array;
  /** Per candidate: its column, or NONE if labels with more votes crowd it out. */
  columnOf: Int8Array;
}

const WIDTH = { least: 8, most: 24 };
const MOST_CELLS = 2_000_000;

/** Weighing every label for every item would cost far more than the votes warrant, where there are very many. */
export const shortlistWidth = (itemCount: number, labelCount: number): number =>
  Math.min(labelCount, WIDTH.most, Math.max(WIDTH.least, Math.floor(MOST_CELLS / itemCount)));

/** The positions of the `count` highest values above zero, highest first. A tie goes to the first. */
function highest(values: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  for (let at = 0; at < values.length; at++) {
    if (values[at] <= (best.length < count ? 0 : values[best[count - 1]])) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && values[best[place - 1]] < values[at]; place--) best[place] = best[place - 1];
    best[place] = at;
  }
  return best;
}

/** For each majority label: what reviewers have most often chosen in its place. */
export type Corrections = ReadonlyMap<number, number[]>;

export function correctionsOf(majority: Int32Array, decided: Int32Array, labelCount: number, width: number) {
  const corrected =
    width < labelCount ? whereSet(decided).filter((item) => decided[item] !== majority[item]) : [];
  const commonest = (items: number[]) =>
    highest(
      tally(
        Int32Array.from(items, (item) => decided[item]),
        labelCount,
      ),
      width >> 2,
    );
  return new Map(
    Array.from(
      groupBy(corrected, (item) => majority[item]),
      ([label, items]) => [label, commonest(items)],
    ),
  );
}

/** For each majority label: the commonest of all, then those most often voted beside it, then other common ones. */
function relativesOf(patterns: VotePatterns, majority: Int32Array, width: number): number[][] {
  const { labelCount, firstItem, weight, candidateStart, candidateLabel } = patterns;
  const rowsOf = groupBy(weight.keys(), (row) => majority[firstItem[row]]);
  const common = highest(
    tally(majority, labelCount).map((items) => items + 1),
    width,
  );
  const beside = new Float64Array(labelCount);
  return Array.from({ length: labelCount }, (_, label) => {
    const rows = rowsOf.get(label);
    if (!rows) return [];
    beside.fill(0);
    for (const row of rows)
      for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++)
        beside[candidateLabel[at]] += weight[row];
    return [common[0], ...highest(beside, width), ...common];
  });
}

function everyLabel(patterns: VotePatterns): Shortlists {
  const { labelCount, weight, candidateLabel } = patterns;
  const label = new Uint16Array(weight.length * labelCount);
  for (let at = 0; at < label.length;) for (let each = 0; each < labelCount; each++) label[at++] = each;
  return { patterns, width: labelCount, label, columnOf: new Int8Array(candidateLabel) };
}

/**
 * A row lists its voted labels, the scorers' likeliest, and then its majority's corrections and relatives, until it is
 * full. With scorers, each item must have a row of its own.
 */
export function shortlistsOf(
  patterns: VotePatterns,
  width: number,
  majority: Int32Array,
  corrections: Corrections,
  scorers?: ScorerEvidence,
): Shortlists {
  const { labelCount, firstItem, candidateStart, candidateLabel, voteStart } = patterns;
  if (width === labelCount) return everyLabel(patterns);
  const fillers = relativesOf(patterns, majority, width).map((relatives, best) => [
    ...(corrections.get(best) ?? []),
    ...relatives,
  ]);
  const label = new Uint16Array(firstItem.length * width);
  const columnOf = new Int8Array(candidateLabel.length);
  const listedFor = new Int32Array(labelCount).fill(NONE);
  let [row, column] = [0, 0];
  const list = (each: number) => {
    if (column === width || listedFor[each] === row) return NONE;
    listedFor[each] = row;
    label[row * width + column] = each;
    return column++;
  };
  const votesFor = (at: number) => voteStart[at + 1] - voteStart[at];
  for (; row < firstItem.length; row++, column = 0) {
    const item = firstItem[row];
    const voted: number[] = [];
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) voted.push(at);
    if (voted.length > width)
      voted.sort((a, b) => votesFor(b) - votesFor(a) || candidateLabel[a] - candidateLabel[b]);
    for (const at of voted) columnOf[at] = list(candidateLabel[at]);
    if (scorers) {
      const { probability, labelCount: scored } = scorers;
      highest(probability.subarray(item * scored, (item + 1) * scored), width >> 1).forEach(list);
    }
    for (let at = 0; column < width; at++) list(fillers[majority[item]][at]);
  }
  return { patterns, width, label, columnOf };
}

/** Writes an item's shortlist into `labels`. A decision that is not on it takes the last place. */
export function listFor(lists: Shortlists, item: number, decision: number, labels: Int32Array): Int32Array {
  const first = lists.patterns.rowOfItem[item] * lists.width;
  for (let column = 0; column < labels.length; column++) labels[column] = lists.label[first + column];
  if (decision !== NONE && !labels.includes(decision)) labels[labels.length - 1] = decision;
  return labels;
}
