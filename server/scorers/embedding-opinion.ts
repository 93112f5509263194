import { createHash } from 'node:crypto';
import { NONE } from '../../shared/dataset.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { startBackend } from './backend.ts';
import { dealt, FOLDS } from './folds.ts';
import { itemsIn, passagesOf, type Lesson } from './lesson.ts';
import { linearProbe } from './linear-probe.ts';
import { dot, hasRow, matrix, pickRows, rowOf, type Matrix } from './matrix.ts';
import { nearestVectors } from './nearest.ts';
import { memberOpinion, neighboursIn, type Opinion } from './opinion.ts';
import type { FoldPrediction } from './trainer.ts';

const MOST_PROBED_ITEMS = 10_000;

/** Centred, and of unit length on average. Neither changes a Trust Score. */
export function standardised(embeddings: Matrix, items: number[]): Matrix {
  const { rows, columns } = embeddings;
  const centre = new Float64Array(columns);
  for (const item of items) {
    const row = rowOf(embeddings, item);
    for (let at = 0; at < columns; at++) centre[at] += row[at] / items.length;
  }
  const result = matrix(rows, columns);
  let squares = 0;
  for (const item of items) {
    const [from, to] = [rowOf(embeddings, item), rowOf(result, item)];
    for (let at = 0; at < columns; at++) to[at] = from[at] - centre[at];
    squares += dot(to, to);
  }
  const length = Math.sqrt(squares / items.length) || 1;
  for (let at = 0; at < result.values.length; at++) result.values[at] /= length;
  return result;
}

function predictFold(lesson: Lesson, vectors: Matrix, taught: number[], items: number[]): FoldPrediction {
  const { target, labelCount } = lesson;
  const probed = shuffled(taught, seededRandom(0)).slice(0, MOST_PROBED_ITEMS);
  const chancesOf = linearProbe(
    pickRows(vectors, probed),
    probed.map((item) => target[item]),
    labelCount,
  );
  const probability = matrix(items.length, labelCount);
  items.forEach((item, row) => rowOf(probability, row).set(chancesOf(rowOf(vectors, item))));
  const nearest = nearestVectors(lesson, taught, pickRows(vectors, taught), pickRows(vectors, items));
  return { items, probability, nearest };
}

/**
 * Judges each item that has a vector by the labelled items of the other folds. `lesson` must give no label to an
 * item without one. Where nothing is left to judge by, the item's rows stay zero.
 */
export async function embeddingOpinion(
  lesson: Lesson,
  embeddings: Matrix,
): Promise<{ opinion: Opinion; neighbours: Int32Array }> {
  // tfjs-node prints as it loads, and is not safe in a worker thread.
  await startBackend('wasm');
  const { target } = lesson;
  const present = [...target.keys()].filter((item) => hasRow(embeddings, item));
  const labelled = present.filter((item) => target[item] !== NONE);
  const vectors = standardised(embeddings, present);
  const prints = lesson.texts.map((_, item) =>
    createHash('sha1').update(rowOf(vectors, item)).digest('base64'),
  );

  const foldOf = new Int32Array(target.length).fill(FOLDS);
  dealt(lesson, passagesOf(lesson), FOLDS, seededRandom(0)).forEach((passages, fold) => {
    for (const item of itemsIn(passages)) foldOf[item] = fold;
  });
  const folds: FoldPrediction[] = [];
  // One more fold takes the passages that have no label.
  for (let fold = 0; fold <= FOLDS; fold++) {
    const asked = present.filter((item) => foldOf[item] === fold);
    // Other texts can have the same vector, and dealing those together could chain all sentences into one fold.
    const heldOut = new Set(asked.filter((item) => target[item] !== NONE).map((item) => prints[item]));
    const taught = labelled.filter((item) => foldOf[item] !== fold && !heldOut.has(prints[item]));
    if (asked.length > 0 && taught.length > 0) folds.push(predictFold(lesson, vectors, taught, asked));
  }
  return { opinion: memberOpinion(lesson, folds), neighbours: neighboursIn(lesson, folds) };
}
