import { NONE } from '../../../shared/dataset.ts';
import { exactAgreement, quadraticKappa } from '../../core/agreement.ts';
import { expected } from '../../core/grading/grades.ts';
import { seededRandom, shuffled, type Random } from '../../core/random.ts';
import { indexOfMost, softmax } from '../../core/softmax.ts';
import type { Learner, Weights } from '../architectures/architecture.ts';
import { dealt } from '../folds.ts';
import { itemsIn, labelledIn, softTargets, type Lesson, type Passage } from '../lesson.ts';
import { matrix, pickRows, rowOf, type Matrix } from '../matrix.ts';
import { nearestVectors } from '../nearest.ts';
import { Dense, dropout, type Flow } from './layers.ts';
import type { Parameter } from './parameter.ts';

/** All of a network but its last layer. */
export interface Body {
  size: number;
  parameters: Parameter[];
  tables: Float32Array[];
  /** Each item's sentence vector. `random` is passed only in training. */
  encode(batch: Passage[], random?: Random): Flow;
}

const DROPOUT = 0.3;
const DEVELOPMENT_PARTS = 8;
const PREDICTION_BATCH = 64;
/** A checkpoint is a running average of the weights after each epoch, which evens out the last steps' noise. */
const AVERAGE_DECAY = 0.5;

const copyOf = (weights: Weights): Weights => weights.map((each) => each.slice());

function batchesOf(passages: Passage[], size: number): Passage[][] {
  return Array.from({ length: Math.ceil(passages.length / size) }, (_, at) =>
    passages.slice(at * size, (at + 1) * size),
  );
}

/** A body with a softmax layer on top. */
export class Network {
  readonly weights: Weights;
  private readonly lesson: Lesson;
  private readonly wanted: number[][];
  private readonly body: Body;
  private readonly head: Dense;

  constructor(lesson: Lesson, body: Body, random: Random) {
    this.lesson = lesson;
    this.wanted = softTargets(lesson);
    this.body = body;
    this.head = new Dense(body.size, lesson.labelCount, random);
    this.weights = [
      ...body.tables,
      ...[...body.parameters, ...this.head.parameters].map(({ weights }) => weights.values),
    ];
  }

  load(weights: Weights): void {
    this.weights.forEach((each, at) => each.set(weights[at]));
  }

  learn(batch: Passage[], random: Random): void {
    const { output, learn } = this.head.apply(dropout(this.body.encode(batch, random), DROPOUT, random));
    itemsIn(batch).forEach((item, row) => {
      const own = this.lesson.target[item];
      const scores = softmax(rowOf(output, row));
      scores.forEach(
        (p, label) => (scores[label] = own === NONE ? 0 : (p - this.wanted[own][label]) / output.rows),
      );
    });
    learn(output);
  }

  read(passages: Passage[]): { vectors: Matrix; probability: Matrix } {
    const vectors = matrix(itemsIn(passages).length, this.body.size);
    let filled = 0;
    for (const batch of batchesOf(passages, PREDICTION_BATCH)) {
      const { values } = this.body.encode(batch).output;
      vectors.values.set(values, filled);
      filled += values.length;
    }
    const probability = this.head.apply({ output: vectors }).output;
    for (let row = 0; row < probability.rows; row++) softmax(rowOf(probability, row));
    return { vectors, probability };
  }

  /** Accuracy or, on a scale, the QWK of the expected scores, which is steadier than that of the likeliest. */
  merit(passages: Passage[]): number {
    const { target, points } = this.lesson;
    const { probability } = this.read(passages);
    const rows = itemsIn(passages).flatMap((item, row) =>
      target[item] === NONE ? [] : [{ own: target[item], chances: rowOf(probability, row) }],
    );
    if (!points) return exactAgreement(rows.map(({ own, chances }) => [own, indexOfMost(chances)]));
    return quadraticKappa(
      rows.map(({ own, chances }) => [points[own], expected(chances, (label) => points[label])]),
    );
  }
}

/** Small sets get smaller batches and more epochs, so that every network takes enough steps. */
function timetable(passageCount: number, isTokens: boolean, steps: number) {
  const batchSize = passageCount < 500 ? 8 : 32;
  const stepsPerEpoch = Math.ceil(passageCount / batchSize);
  const epochs = Math.min(30, Math.max(isTokens ? 5 : 3, Math.round(steps / stepsPerEpoch)));
  return { batchSize, epochs, patience: Math.max(3, Math.round(epochs / 3)) };
}

/** Trains a network, and keeps the epoch that does best on a development split of its training passages. */
export function networkLearner(lesson: Lesson, createBody: (random: Random) => Body, steps = 500): Learner {
  const create = (random: Random) => new Network(lesson, createBody(random), random);
  return {
    async train({ passages, random, report }) {
      const [network, checkpoint] = [create(random), create(random)];
      let averaged: Weights | undefined;
      const [development, ...parts] = dealt(lesson, passages, DEVELOPMENT_PARTS, random);
      const training = parts.flat();
      const { batchSize, epochs, patience } = timetable(training.length, lesson.isTokens, steps);
      let best = { merit: -Infinity, epoch: 0, weights: network.weights };
      for (let epoch = 0; epoch < epochs && epoch <= best.epoch + patience; epoch++) {
        const batches = batchesOf(shuffled(training, random), batchSize);
        for (const [at, batch] of batches.entries()) {
          network.learn(batch, random);
          await report((epoch + at / batches.length) / epochs);
        }
        averaged ??= copyOf(network.weights);
        averaged.forEach((values, at) => {
          const latest = network.weights[at];
          for (let i = 0; i < values.length; i++) values[i] += (1 - AVERAGE_DECAY) * (latest[i] - values[i]);
        });
        checkpoint.load(averaged);
        const merit = checkpoint.merit(development);
        if (merit >= best.merit) best = { merit, epoch, weights: copyOf(averaged) };
      }
      return best.weights;
    },

    predict(weights, trainedOn, asked) {
      const network = create(seededRandom(0));
      network.load(weights);
      const labelledRows = itemsIn(trainedOn).flatMap((item, row) =>
        lesson.target[item] === NONE ? [] : [row],
      );
      const references = pickRows(network.read(trainedOn).vectors, labelledRows);
      const { vectors, probability } = network.read(asked);
      return {
        probability,
        nearest: nearestVectors(lesson, labelledIn(lesson, trainedOn), references, vectors),
      };
    },
  };
}
