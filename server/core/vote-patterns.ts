import { NONE, type VoteMatrix } from '../../shared/dataset.ts';
import { PairCodes } from './pair-codes.ts';

/**
 * A vote matrix in which items with the same votes are one weighted row.
 * A row lists its candidates (the labels voted for), and a candidate lists its votes.
 * A vote is stored as its cell: one of the (annotator, label) pairs that occur.
 */
export interface VotePatterns {
  annotatorCount: number;
  labelCount: number;
  rowOfItem: Int32Array;
  /** Per row: the first of the items that it stands for, and how many they are. */
  firstItem: Int32Array;
  weight: Float64Array;
  candidateStart: Int32Array;
  candidateLabel: Int32Array;
  voteStart: Int32Array;
  voteCell: Int32Array;
  cellAnnotator: Int32Array;
  cellLabel: Int32Array;
  cellVotes: Float64Array;
}

function haveSameVotes({ start, annotator, label }: VoteMatrix, a: number, b: number): boolean {
  const length = start[a + 1] - start[a];
  if (length !== start[b + 1] - start[b]) return false;
  for (let i = start[a], j = start[b]; i < start[a + 1]; i++, j++) {
    if (annotator[i] !== annotator[j] || label[i] !== label[j]) return false;
  }
  return true;
}

/** Finds equal items with an open-addressing hash table: a Map would need a string per item. */
function mergeItems(votes: VoteMatrix) {
  const { itemCount, start, annotator, label } = votes;
  const slotBits = 33 - Math.clz32(itemCount);
  const slots = new Int32Array(2 ** slotBits).fill(NONE);
  const rowOfItem = new Int32Array(itemCount);
  const firstItem = new Int32Array(itemCount);
  const weight = new Float64Array(itemCount);
  let rowCount = 0;
  for (let item = 0; item < itemCount; item++) {
    let hash = 0;
    for (let vote = start[item]; vote < start[item + 1]; vote++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ (annotator[vote] * 8191 + label[vote] + 1), 0x9e3779b9);
    }
    let slot = hash >>> (32 - slotBits);
    for (; slots[slot] !== NONE; slot = (slot + 1) % slots.length) {
      if (haveSameVotes(votes, firstItem[slots[slot]], item)) break;
    }
    if (slots[slot] === NONE) {
      firstItem[rowCount] = item;
      slots[slot] = rowCount++;
    }
    rowOfItem[item] = slots[slot];
    weight[slots[slot]]++;
  }
  return { rowOfItem, firstItem: firstItem.subarray(0, rowCount), weight: weight.slice(0, rowCount) };
}

function keepApart({ itemCount }: VoteMatrix): ReturnType<typeof mergeItems> {
  const items = new Int32Array(itemCount).map((_, item) => item);
  return { rowOfItem: items, firstItem: items, weight: new Float64Array(itemCount).fill(1) };
}

/** Unless `isMerged`, each item has a row of its own. */
export function votePatterns(votes: VoteMatrix, isMerged = true): VotePatterns {
  const { annotatorCount, labelCount, start, annotator, label } = votes;
  const { rowOfItem, firstItem, weight } = isMerged ? mergeItems(votes) : keepApart(votes);
  const voteCount = firstItem.reduce((sum, item) => sum + start[item + 1] - start[item], 0);
  const candidateStart = new Int32Array(weight.length + 1);
  const candidateLabel = new Int32Array(voteCount);
  const voteStart = new Int32Array(voteCount + 1);
  const voteCell = new Int32Array(voteCount);
  const cells = new PairCodes();
  const cellVotes: number[] = [];
  /** A counting sort by label: first each one's count, and then where its next vote goes. */
  const next = new Int32Array(labelCount);
  let candidates = 0;
  for (let row = 0; row < weight.length; row++) {
    const item = firstItem[row];
    for (let vote = start[item]; vote < start[item + 1]; vote++) {
      if (next[label[vote]]++ === 0) candidateLabel[candidates++] = label[vote];
    }
    candidateStart[row + 1] = candidates;
    for (let at = candidateStart[row]; at < candidates; at++) {
      voteStart[at + 1] = voteStart[at] + next[candidateLabel[at]];
      next[candidateLabel[at]] = voteStart[at];
    }
    for (let vote = start[item]; vote < start[item + 1]; vote++)
      voteCell[next[label[vote]]++] = annotator[vote];
    for (let at = candidateStart[row]; at < candidates; at++) {
      next[candidateLabel[at]] = 0;
      for (let vote = voteStart[at]; vote < voteStart[at + 1]; vote++) {
        const cell = (voteCell[vote] = cells.add(voteCell[vote], candidateLabel[at]));
        if (cell === cellVotes.length) cellVotes.push(0);
        cellVotes[cell] += weight[row];
      }
    }
  }
  return {
    annotatorCount,
    labelCount,
    rowOfItem,
    firstItem,
    weight,
    candidateStart,
    candidateLabel: candidateLabel.subarray(0, candidates),
    voteStart: voteStart.subarray(0, candidates + 1),
    voteCell,
    cellAnnotator: new Int32Array(cells.firsts),
    cellLabel: new Int32Array(cells.seconds),
    cellVotes: new Float64Array(cellVotes),
  };
}

/** Adds up a number for each cell by annotator, starting from `first`. */
export function perAnnotator(
  { annotatorCount, cellAnnotator }: VotePatterns,
  values: Float64Array,
  first = 0,
): Float64Array {
  const sums = new Float64Array(annotatorCount).fill(first);
  for (let cell = 0; cell < values.length; cell++) sums[cellAnnotator[cell]] += values[cell];
  return sums;
}
