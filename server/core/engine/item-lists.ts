import { NONE } from '../../../shared/dataset.ts';
import { PairCodes } from '../pair-codes.ts';
import { whereSet } from '../tally.ts';
import type { Features } from './features.ts';
import type { Shortlists } from './shortlists.ts';

const MOST_CORRECTIONS = 2;

/** For each feature: the unlisted label that its decided items got most often, or NONE, and their share that did. */
function correctionsOf(
  { patterns, width, label }: Shortlists,
  { about, start, feature }: Features,
  decided: Int32Array,
) {
  const [holders, most] = [new Int32Array(about.length), new Int32Array(about.length)];
  const labelOf = new Int32Array(about.length).fill(NONE);
  const [pairs, counts] = [new PairCodes(), [] as (number | undefined)[]];
  for (const item of whereSet(decided)) {
    const first = patterns.rowOfItem[item] * width;
    const isListed = label.subarray(first, first + width).includes(decided[item]);
    for (const each of feature.subarray(start[item], start[item + 1])) {
      holders[each]++;
      if (isListed) continue;
      const pair = pairs.add(each, decided[item]);
      const count = (counts[pair] = (counts[pair] ?? 0) + 1);
      if (count > most[each]) [most[each], labelOf[each]] = [count, decided[item]];
    }
  }
  return { labelOf, shareOf: (each: number) => most[each] / holders[each] };
}

/**
 * Each item's own labels to weigh: its row's shortlist, with the last places given to what the item must be able to
 * have, and to what reviewers chose for items like it. Such a label takes over its place's signals.
 */
export class ItemLists {
  readonly rows: Shortlists;
  private readonly content: Features;
  private readonly required: (item: number) => number[];
  private readonly corrections?: ReturnType<typeof correctionsOf>;

  constructor(
    rows: Shortlists,
    content: Features,
    decided: Int32Array,
    required: (item: number) => number[],
  ) {
    this.rows = rows;
    this.content = content;
    this.required = required;
    if (rows.width < rows.patterns.labelCount) this.corrections = correctionsOf(rows, content, decided);
  }

  /** The likeliest first. */
  private correctionsFor(item: number, { labelOf, shareOf }: ReturnType<typeof correctionsOf>): number[] {
    const { start, feature, value } = this.content;
    let pulls: Map<number, number> | undefined;
    for (let at = start[item]; at < start[item + 1]; at++) {
      const label = labelOf[feature[at]];
      if (label === NONE) continue;
      pulls ??= new Map();
      pulls.set(label, (pulls.get(label) ?? 0) + value[at] * shareOf(feature[at]));
    }
    const ranked = pulls ? [...pulls].sort((a, b) => b[1] - a[1]) : [];
    return ranked.slice(0, MOST_CORRECTIONS).map(([label]) => label);
  }

  /** Writes them into `labels`. */
  write(item: number, labels: Int32Array): Int32Array {
    const { width, label, patterns } = this.rows;
    const row = patterns.rowOfItem[item];
    for (let column = 0; column < width; column++) labels[column] = label[row * width + column];
    if (!this.corrections) return labels;
    const required = this.required(item);
    const wanted = required.concat(this.correctionsFor(item, this.corrections));
    const voted = patterns.candidateStart[row + 1] - patterns.candidateStart[row];
    for (const each of wanted) {
      if (labels.includes(each)) continue;
      const column = labels.findLastIndex((other) => !wanted.includes(other));
      if (column >= voted || required.includes(each)) labels[column] = each;
    }
    return labels;
  }
}
