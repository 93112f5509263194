import type { Known } from '../known.ts';
import { softmax } from '../softmax.ts';
import { tally } from '../tally.ts';
import { perAnnotator, type VotePatterns } from '../vote-patterns.ts';
import type { Shortlists } from './shortlists.ts';
import { labelTotals } from './table.ts';

const ITERATIONS = 5;
/** As how many items the pooled confusions count in each annotator's own. */
const SHRINKAGE = 6;
/** Most of a row's labels are all but ruled out, and counting them would take most of the time. */
const LEAST_COUNTED = 1e-4;

/** More numbers than votes cannot be learnt, so the matrices take no more, unless that is little anyway. */
const roomFor = ({ voteCell }: VotePatterns): number => Math.max(250_000, voteCell.length);

export const canLearnConfusions = (patterns: VotePatterns): boolean =>
  patterns.labelCount ** 2 <= roomFor(patterns);

/** The confusion matrices, as a line for each label that is voted, with a number for each true label. */
interface Lines {
  matrixCount: number;
  matrixOf: number[];
  voteOf: number[];
  /** Per cell: where its line starts. */
  firstOf: Int32Array;
}

/** The busiest annotators have a matrix each, as far as there is room. The others share matrix 0. */
function linesOf(patterns: VotePatterns): Lines {
  const { annotatorCount, labelCount, cellAnnotator, cellLabel, cellVotes } = patterns;
  const load = perAnnotator(patterns, cellVotes);
  const cellsOf = tally(cellAnnotator, annotatorCount);
  const matrixOfAnnotator = new Int32Array(annotatorCount);
  let [room, matrixCount] = [roomFor(patterns), 1];
  for (const annotator of [...load.keys()].sort((a, b) => load[b] - load[a])) {
    if ((room -= cellsOf[annotator] * labelCount) < 0) break;
    matrixOfAnnotator[annotator] = matrixCount++;
  }
  const voteOf = Array.from({ length: labelCount }, (_, label) => label);
  const matrixOf = voteOf.map(() => 0);
  const firstOf = cellLabel.map((label, cell) => {
    const matrix = matrixOfAnnotator[cellAnnotator[cell]];
    if (matrix === 0) return label * labelCount;
    matrixOf.push(matrix);
    return (voteOf.push(label) - 1) * labelCount;
  });
  return { matrixCount, matrixOf, voteOf, firstOf };
}

/** For each line and true label: on how many items that vote was cast. */
function countVotes(lists: Shortlists, lines: Lines, { open, answers }: Known, posterior: Float32Array) {
  const { patterns, width, label } = lists;
  const { labelCount, candidateStart, voteStart, voteCell } = patterns;
  const { firstOf } = lines;
  const counts = new Float64Array(lines.voteOf.length * labelCount);
  const add = (row: number, truth: number, items: number) => {
    const end = voteStart[candidateStart[row + 1]];
    for (let vote = voteStart[candidateStart[row]]; vote < end; vote++)
      counts[firstOf[voteCell[vote]] + truth] += items;
  };
  for (let row = 0, at = 0; row < open.length; row++) {
    for (const end = at + width; at < end; at++) {
      const items = open[row] * posterior[at];
      if (items > LEAST_COUNTED) add(row, label[at], items);
    }
  }
  for (const { row, label: truth } of answers) add(row, truth, 1);
  return counts;
}

/** For each line and true label: the log chance of that vote. */
function logConfusions({ matrixCount, matrixOf, voteOf }: Lines, labelCount: number, counts: Float64Array) {
  const pooled = new Float64Array(labelCount * labelCount).fill(1 / labelCount);
  for (let label = 0; label < labelCount; label++) pooled[label * labelCount + label]++;
  const pooledTotal = new Float64Array(labelCount).fill(2);
  const matrixTotal = new Float64Array(matrixCount * labelCount).fill(SHRINKAGE);
  for (let line = 0, at = 0; line < voteOf.length; line++) {
    for (let truth = 0; truth < labelCount; truth++, at++) {
      pooled[voteOf[line] * labelCount + truth] += counts[at];
      pooledTotal[truth] += counts[at];
      matrixTotal[matrixOf[line] * labelCount + truth] += counts[at];
    }
  }
  const logChance = new Float32Array(counts.length);
  for (let line = 0, at = 0; line < voteOf.length; line++) {
    for (let truth = 0; truth < labelCount; truth++, at++) {
      const borrowed = (SHRINKAGE * pooled[voteOf[line] * labelCount + truth]) / pooledTotal[truth];
      logChance[at] = Math.log((counts[at] + borrowed) / matrixTotal[matrixOf[line] * labelCount + truth]);
    }
  }
  return logChance;
}

function updatePosterior(
  { patterns, width, label }: Shortlists,
  { firstOf }: Lines,
  logPrior: Float64Array,
  logChance: Float32Array,
  posterior: Float32Array,
): void {
  const { weight, candidateStart, voteStart, voteCell } = patterns;
  const scores = new Float64Array(width);
  const linesOfRow = new Int32Array(patterns.annotatorCount);
  for (let row = 0, at = 0; row < weight.length; row++, at += width) {
    const [first, end] = [voteStart[candidateStart[row]], voteStart[candidateStart[row + 1]]];
    for (let vote = first; vote < end; vote++) linesOfRow[vote - first] = firstOf[voteCell[vote]];
    for (let column = 0; column < width; column++) {
      const truth = label[at + column];
      let score = logPrior[truth];
      for (let vote = 0; vote < end - first; vote++) score += logChance[linesOfRow[vote] + truth];
      scores[column] = score;
    }
    softmax(scores);
    for (let column = 0; column < width; column++) posterior[at + column] = scores[column];
  }
}

/**
 * Dawid and Skene (1979): a confusion matrix for each annotator, here shrunk toward the pooled one. It learns
 * from the decisions, but gives each row's posterior from its votes alone.
 */
export function dawidSkene(lists: Shortlists, known: Known, shares: Float32Array): Float32Array {
  const lines = linesOf(lists.patterns);
  const posterior = shares.slice();
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const counts = countVotes(lists, lines, known, posterior);
    const items = labelTotals(lists, posterior, known.open);
    for (const { label } of known.answers) items[label]++;
    const logChance = logConfusions(lines, lists.patterns.labelCount, counts);
    updatePosterior(lists, lines, items.map(Math.log1p), logChance, posterior);
  }
  return posterior;
}
