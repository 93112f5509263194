import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entropies } from '../../server/core/beliefs.ts';
import { votesOf } from '../../server/core/pick-votes.ts';
import { rankItems } from '../../server/core/ranking.ts';
import { STRATEGIES } from '../../server/core/strategies/index.ts';
import { withDecisionsAsVotes } from '../../server/core/strategies/vi-al.ts';
import { NONE } from '../../shared/dataset.ts';
import { closeTo, matrixOf, smallProblems } from '../support/matrix.ts';

function evidenceOf(rows, labelCount, decided = rows.map(() => NONE), givenBy = NONE) {
  const votes = matrixOf(rows, labelCount);
  return { votes, given: votesOf(votes, givenBy), decided: Int32Array.from(decided) };
}

const rank = (strategy, evidence, seed = 0) => rankItems(STRATEGIES[strategy](seed), evidence);

test('qbc keeps the majority and asks in order of vote entropy', () => {
  const rows = [
    [0, 0, 0, 0],
    [1, 1, 1, 0],
    [0, 0, 1, 2],
    [2, 2, 0, 0],
  ];
  const { order, current, pWrong } = rank('qbc', evidenceOf(rows, 3));
  expect([...order]).toEqual([2, 3, 1, 0]);
  expect([...current]).toEqual([0, 1, 0, 0]);
  expect([...pWrong]).toEqual(closeTo([0, 0.25, 0.5, 0.5], 12));
});

test('vi-al asks in order of posterior entropy', () => {
  fc.assert(
    fc.property(smallProblems, ({ rows, labelCount }) => {
      const { order, beliefs } = rank('vi-al', evidenceOf(rows, labelCount));
      const entropy = entropies(beliefs);
      const asked = [...order]
        .filter((item) => rows[item].some((vote) => vote !== NONE))
        .map((item) => entropy[item]);
      expect(asked).toEqual(
        closeTo(
          asked.toSorted((a, b) => b - a),
          9,
        ),
      );
    }),
  );
});

test('vi-al puts a decision in place of exactly one vote, on a copy', () => {
  const rows = Array.from({ length: 50 }, () => [0, 0, 0]);
  const evidence = evidenceOf(
    rows,
    2,
    rows.map((_, item) => (item < 40 ? 1 : NONE)),
  );
  const copy = withDecisionsAsVotes(evidence, 0);
  const replaced = [0, 1, 2].map((annotator) => votesOf(copy, annotator));
  expect(rows.map((_, item) => replaced[0][item] + replaced[1][item] + replaced[2][item])).toEqual(
    rows.map((_, item) => Number(item < 40)),
  );
  expect(replaced.every((votes) => votes.includes(1))).toBe(true);
  expect(evidence.votes.label).not.toContain(1);
});

test('decisions teach vi-al whom to trust on other items', () => {
  const rows = Array.from({ length: 40 }, (_, item) => [item % 2, 1 - (item % 2)]);
  const siding = (annotator) =>
    evidenceOf(
      rows,
      2,
      rows.map((row, item) => (item < 10 ? row[annotator] : NONE)),
    );
  for (const annotator of [0, 1]) {
    expect([...rank('vi-al', siding(annotator)).current]).toEqual(rows.map((row) => row[annotator]));
  }
});

test('a given label stays current, and is asked about first when it is outvoted', () => {
  const agreed = Array.from({ length: 20 }, (_, item) => Array(5).fill(item % 2));
  const rows = [...agreed, [0, 0, 0, 1, 1], [0, 1, 1, 1, 1]];
  const { order, current, suggestion } = rank('vi-al', evidenceOf(rows, 2, undefined, 0));
  expect([order[0], current[21], suggestion[21]]).toEqual([21, 0, 1]);
});

test('random asks in an order that only the seed sets', () => {
  const evidence = evidenceOf(Array(30).fill([0, 1]), 2);
  expect(rank('random', evidence, 1).order).toEqual(rank('random', evidence, 1).order);
  expect(rank('random', evidence, 1).order).not.toEqual(rank('random', evidence, 2).order);
});

test.each(['default', 'vi-al', 'qbc', 'random'])(
  '%s lists every item once, decided ones last and certain unless disputed',
  (strategy) => {
    fc.assert(
      fc.property(smallProblems, ({ rows, labelCount, controls }) => {
        fc.pre(rows.flat().some((vote) => vote !== NONE));
        const { order, current, pWrong, disputes } = rank(strategy, evidenceOf(rows, labelCount, controls));
        expect([...order.toSorted()]).toEqual([...rows.keys()]);
        const isDecided = Array.from(order, (item) => controls[item] !== NONE);
        expect(isDecided).toEqual(isDecided.toSorted());
        expect(pWrong.every((p) => p >= 0 && p <= 1)).toBe(true);
        for (const [item, label] of controls.entries()) {
          if (label !== NONE)
            expect([current[item], pWrong[item]]).toEqual([label, disputes?.get(item)?.chanceOfSlip ?? 0]);
        }
      }),
    );
  },
);
