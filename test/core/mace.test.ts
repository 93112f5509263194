import digamma from '@stdlib/math-base-special-digamma';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entropies, likeliestLabels } from '../../server/core/beliefs.ts';
import { expDigamma } from '../../server/core/mace/exp-digamma.ts';
import { fitMace } from '../../server/core/mace/fit.ts';
import { votePatterns } from '../../server/core/vote-patterns.ts';
import { NONE } from '../../shared/dataset.ts';
import { closeTo, denseBeliefs, matrixOf, smallProblems } from '../support/matrix.ts';
import { syntheticVotes } from '../support/synthetic.ts';
import { textbookMace } from './textbook-mace.ts';

function fitOf({ rows, labelCount, controls, prior }, options) {
  return fitMace(matrixOf(rows, labelCount), {
    controls: Int32Array.from(controls),
    labelPrior: Float64Array.from(prior),
    ...options,
  });
}

test.each([
  { method: 'vb', alpha: 0.5, beta: 0.5 },
  { method: 'vb', alpha: 3, beta: 0.2 },
  { method: 'em', smoothing: 0.05 },
])('the sparse fit equals the textbook one: %o', (training) => {
  fc.assert(
    fc.property(smallProblems, (problem) => {
      const none = new Float64Array();
      const warmStart = {
        knowing: new Float64Array(problem.rows[0].length).fill(0.6),
        guessed: none,
        cellAnnotator: none,
        cellLabel: none,
      };
      const fit = fitOf(problem, { training, iterations: 6, tolerance: 0, warmStart });
      const expected = textbookMace(problem, training, 6, 0.6);
      expect([...fit.parameters.knowing]).toEqual(closeTo(expected.competence, 8));
      expect(denseBeliefs(fit.beliefs)).toEqual(closeTo(expected.posteriors, 8));
      expect(fit.logLikelihood).toBeCloseTo(expected.logLikelihood, 7);
    }),
  );
});

test('sparse entropies and likeliest labels agree with the full distributions', () => {
  fc.assert(
    fc.property(smallProblems, (problem) => {
      const { beliefs } = fitOf(problem);
      const dense = denseBeliefs(beliefs);
      const expected = dense.map((row) => row.reduce((sum, p) => sum - (p && p * Math.log(p)), 0));
      expect([...entropies(beliefs)]).toEqual(closeTo(expected, 9));
      expect(Array.from(likeliestLabels(beliefs), (best, item) => dense[item][best])).toEqual(
        dense.map((row) => Math.max(...row)),
      );
    }),
  );
});

test('unsmoothed EM never lowers the likelihood, and stays finite', () => {
  fc.assert(
    fc.property(smallProblems, fc.integer({ min: 1, max: 30 }), (problem, iterations) => {
      const after = (count) =>
        fitOf(problem, { training: { method: 'em', smoothing: 0 }, restarts: 1, iterations: count })
          .logLikelihood;
      expect(after(iterations + 1)).toBeGreaterThanOrEqual(after(iterations) - 1e-9);
    }),
  );
});

test('items with the same votes become one weighted row', () => {
  const same = [0, 1, NONE];
  const votes = matrixOf([same, same, [0, NONE, 1], same], 2);
  const { rowOfItem, weight } = votePatterns(votes);
  expect([...rowOfItem]).toEqual([0, 0, 1, 0]);
  expect([...weight]).toEqual([3, 1]);
});

function simulatedMatrix(skills) {
  const codes = syntheticVotes({ items: 3000, labels: ['0', '1', '2', '3'], skills }).rows.map((row) =>
    Number(row.at(-1)),
  );
  const rows = Array.from({ length: 3000 }, (_, item) =>
    codes.slice(item * skills.length).slice(0, skills.length),
  );
  return matrixOf(rows, 4);
}

test('competence recovers how often simulated annotators knew the label', () => {
  const skills = [0.9, 0.7, 0.5, 0.3, 0.1];
  expect([...fitMace(simulatedMatrix(skills)).parameters.knowing]).toEqual(closeTo(skills, 1));
});

test('a warm start reaches the same optimum as cold restarts', () => {
  const votes = simulatedMatrix([0.8, 0.7, 0.5, 0.2]);
  const controls = new Int32Array(votes.itemCount).fill(NONE).fill(2, 0, 40);
  const options = { controls, iterations: 1000 };
  const warm = fitMace(votes, { ...options, warmStart: fitMace(votes).parameters });
  expect([...warm.parameters.knowing]).toEqual(closeTo([...fitMace(votes, options).parameters.knowing], 5));
});

test('more restarts never give a lower likelihood, and sometimes a higher one', () => {
  const camps = matrixOf(
    Array.from({ length: 40 }, (_, item) => [0, 0, 0, 1, 1].map((camp) => (camp ? item >> 1 : item) % 2)),
    2,
  );
  const gains = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (seed) =>
      fitMace(camps, { seed, restarts: 20, iterations: 8 }).logLikelihood -
      fitMace(camps, { seed, restarts: 1, iterations: 8 }).logLikelihood,
  );
  expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...gains)).toBeGreaterThan(0);
});

test('exp(digamma) agrees with stdlib’s to eleven digits', () => {
  fc.assert(
    fc.property(fc.double({ min: -2, max: 7, noNaN: true }), (power) => {
      expect(expDigamma(10 ** power) / Math.exp(digamma(10 ** power))).toBeCloseTo(1, 11);
    }),
  );
});

test('thousands of votes on an item do not overflow, whichever label comes first', () => {
  const camp = (label, size) => Array(size).fill(label);
  const rows = [
    ...Array.from({ length: 40 }, (_, item) => camp(item % 4, 3000)),
    [...camp(0, 1400), ...camp(1, 1600)],
    [...camp(0, 1600), ...camp(1, 1400)],
  ];
  const { beliefs, logLikelihood } = fitMace(matrixOf(rows, 4), { restarts: 1, iterations: 2 });
  expect(denseBeliefs(beliefs).slice(-2)).toEqual([closeTo([0, 1, 0, 0], 9), closeTo([1, 0, 0, 0], 9)]);
  expect(logLikelihood).toBeGreaterThan(-Infinity);
});
