import { whereSet } from '../../core/tally.ts';
import type { Encodings } from '../encoder/encodings.ts';
import { itemsIn, type Lesson } from '../lesson.ts';
import { matrix, pickRows, rowOf, type Matrix } from '../matrix.ts';
import { Dense, dropout, maxPooled, meanPooled, relu } from '../network/layers.ts';
import { networkLearner } from '../network/learner.ts';
import type { Architecture } from './architecture.ts';

const HIDDEN = 96;
const INPUT_DROPOUT = 0.2;
const LEARNING_RATE = 5e-4;

/** A token's own vector, or a text's mean and maximum side by side. */
function itemVectors({ isTokens, texts }: Lesson, { start, words }: Encodings): Matrix {
  if (isTokens) return matrix(words.rows, words.columns, words.values.slice());
  const lengths = texts.map((_, item) => start[item + 1] - start[item]);
  const vectors = matrix(texts.length, 2 * words.columns);
  [meanPooled, maxPooled].forEach((pool, half) => {
    const { output } = pool({ output: words }, lengths);
    texts.forEach((_, item) => rowOf(vectors, item).set(rowOf(output, item), half * words.columns));
  });
  return vectors;
}

/** Answers to one question are so alike that their differences need magnifying. */
function standardise({ rows, columns, values }: Matrix, items: number[]): void {
  for (let column = 0; column < columns; column++) {
    const mean = items.reduce((sum, item) => sum + values[item * columns + column], 0) / items.length;
    const squares = items.reduce((sum, item) => sum + (values[item * columns + column] - mean) ** 2, 0);
    const spread = Math.sqrt(squares / items.length) + 1e-3;
    for (let at = column; at < rows * columns; at += columns) values[at] = (values[at] - mean) / spread;
  }
}

/** One hidden layer on the vectors of a pretrained encoder, which itself stays as it is. */
export const encoderHead: Architecture = (lesson, encodings) => {
  if (!encodings) throw new Error('The encoder head needs encodings');
  const vectors = itemVectors(lesson, encodings);
  standardise(vectors, whereSet(lesson.target));
  return networkLearner(lesson, (seeded) => {
    const hidden = new Dense(vectors.columns, HIDDEN, seeded, LEARNING_RATE);
    return {
      size: HIDDEN,
      parameters: hidden.parameters,
      tables: [],
      encode: (batch, random) =>
        relu(hidden.apply(dropout({ output: pickRows(vectors, itemsIn(batch)) }, INPUT_DROPOUT, random))),
    };
  });
};
