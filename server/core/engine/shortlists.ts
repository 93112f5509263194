import { NONE } from '../../../shared/dataset.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { votesOf } from '../pick-votes.ts';
import { uniformAt } from '../random.ts';
import type { Evidence } from '../strategies/strategy.ts';
import { tally } from '../tally.ts';
import type { VotePatterns } from '../vote-patterns.ts';

/** The labels that the engine weighs for each row of votes. They are the columns of all its tables. */
export interface Shortlists {
  patterns: VotePatterns;
  width: number;
  /** `width` labels for each row. Where that is all of them, each is in its own column. */
  label: Uint16Array;
  /** Per candidate: its column, or NONE if labels with more votes crowd it out. */
  columnOf: Int16Array;
}

/** Within these, weighing every label for every item is cheap enough. */
const IN_FULL = { labels: 128, cells: 5_000_000 };
const WIDTH = { least: 8, most: 24, cells: 2_000_000 };
/** At most this share of the items may have more voted labels than a shortlist holds. */
const CROWDED = 0.01;

/** The number of labels, or fewer where weighing them all would cost far more than the votes warrant. */
export function shortlistWidth({ rowOfItem, candidateStart, labelCount }: VotePatterns): number {
  if (labelCount <= IN_FULL.labels && rowOfItem.length * labelCount <= IN_FULL.cells) return labelCount;
  const voted = rowOfItem.map((row) => candidateStart[row + 1] - candidateStart[row]).sort();
  const affordable = Math.floor(WIDTH.cells / voted.length);
  const width = Math.max(
    WIDTH.least,
    voted[Math.floor((1 - CROWDED) * voted.length)],
    Math.min(affordable, Math.max(WIDTH.most, voted[voted.length - 1] + WIDTH.least)),
  );
  return 1.25 * width < labelCount ? width : labelCount;
}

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

export function everyLabel(patterns: VotePatterns): Shortlists {
  const { labelCount, weight, candidateLabel } = patterns;
  const label = new Uint16Array(weight.length * labelCount);
  for (let at = 0; at < label.length;) for (let each = 0; each < labelCount; each++) label[at++] = each;
  return { patterns, width: labelCount, label, columnOf: new Int16Array(candidateLabel) };
}

/**
 * A row lists its voted labels, the scorers' likeliest, and then its majority's relatives, until it is
 * full. With scorers, each item must have a row of its own.
 */
export function shortlistsOf(
  patterns: VotePatterns,
  width: number,
  majority: Int32Array,
  { votes, givenBy = NONE, scorers }: Evidence,
): Shortlists {
  const { labelCount, firstItem, candidateStart, candidateLabel, voteStart } = patterns;
  const [fillers, given] = [relativesOf(patterns, majority, width), votesOf(votes, givenBy)];
  const label = new Uint16Array(firstItem.length * width);
  const columnOf = new Int16Array(candidateLabel.length);
  const listedFor = new Int32Array(labelCount).fill(NONE);
  let [row, column] = [0, 0];
  const list = (each: number) => {
    if (column === width || listedFor[each] === row) return NONE;
    listedFor[each] = row;
    label[row * width + column] = each;
    return column++;
  };
  /** Ties go by lot: by label, they would cut off the top of a scale. */
  const claim = (item: number, at: number) =>
    candidateLabel[at] === given[item]
      ? Infinity
      : voteStart[at + 1] - voteStart[at] + uniformAt(item, candidateLabel[at]);
  for (; row < firstItem.length; row++, column = 0) {
    const item = firstItem[row];
    const voted: number[] = [];
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) voted.push(at);
    if (voted.length > width / 2) voted.sort((a, b) => claim(item, b) - claim(item, a));
    for (const at of voted) columnOf[at] = list(candidateLabel[at]);
    if (scorers) {
      const { probability, labelCount: scored } = scorers;
      highest(probability.subarray(item * scored, (item + 1) * scored), width >> 1).forEach(list);
    }
    for (let at = 0; column < width; at++) list(fillers[majority[item]][at]);
  }
  return { patterns, width, label, columnOf };
}
