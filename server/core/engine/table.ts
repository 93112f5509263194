import { NONE } from '../../../shared/dataset.ts';
import type { Beliefs } from '../beliefs.ts';
import type { Shortlists } from './shortlists.ts';

/** A number for each item and shortlisted label. Items with the same votes can share a row. */
export interface Table {
  /** Without it, each item has a row of its own. */
  rowOfItem?: Int32Array;
  values: Float32Array | Uint8Array;
}

/** From beliefs that have the same rows and candidates as the shortlists' patterns. */
export function rowTable({ width, label, columnOf }: Shortlists, beliefs: Beliefs): Float32Array {
  const { candidateStart, probability, unlistedScale, prior } = beliefs;
  const values = new Float32Array(label.length);
  for (let row = 0, first = 0; row < unlistedScale.length; row++, first += width) {
    for (let at = first; at < first + width; at++) values[at] = unlistedScale[row] * prior[label[at]];
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++)
      if (columnOf[at] !== NONE) values[first + columnOf[at]] = probability[at];
  }
  return values;
}

export function itemTable(
  { patterns: { rowOfItem }, width, label }: Shortlists,
  valueOf: (item: number, label: number) => number,
): Float32Array {
  const values = new Float32Array(rowOfItem.length * width);
  for (let item = 0, at = 0; item < rowOfItem.length; item++) {
    for (let column = 0; column < width; column++)
      values[at++] = valueOf(item, label[rowOfItem[item] * width + column]);
  }
  return values;
}

/** How many items have each label, by a table of the rows' probabilities and how many items each row stands for. */
export function labelTotals(
  { patterns, width, label }: Shortlists,
  values: Float32Array,
  weight: Float64Array,
): Float64Array {
  const totals = new Float64Array(patterns.labelCount);
  for (let row = 0, at = 0; row < weight.length; row++)
    for (const end = at + width; at < end; at++) totals[label[at]] += weight[row] * values[at];
  return totals;
}
