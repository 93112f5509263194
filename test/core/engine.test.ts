import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dawidSkene } from '../../server/core/engine/dawid-skene.ts';
import { SpanRules } from '../../server/core/engine/legal-spans.ts';
import { everyLabel } from '../../server/core/engine/shortlists.ts';
import { rowTable } from '../../server/core/engine/table.ts';
import { weightedAverage } from '../../server/core/engine/weighted-average.ts';
import { knownIn } from '../../server/core/known.ts';
import { votePatterns } from '../../server/core/vote-patterns.ts';
import { voteShares } from '../../server/core/vote-shares.ts';
import { cluesForQueue, clueSentence } from '../../server/services/review/card-clue.ts';
import { reasonFor } from '../../server/services/review/card-reason.ts';
import { createRanker, DEFAULT_ENGINE, labelName } from '../../server/services/ranking.ts';
import { simulate } from '../../server/services/simulation.ts';
import { mayFollow, spanF1, spansIn } from '../../shared/spans.ts';
import { csvOf, syntheticSpans, syntheticTokens } from '../support/answers.ts';
import { lines } from '../support/files.ts';
import { closeTo, denseBeliefs, matrixOf, smallProblems } from '../support/matrix.ts';
import { read } from '../support/reading.ts';
import { syntheticVotes } from '../support/synthetic.ts';
import { textbookAverage } from './textbook-average.ts';

async function engineOn(csv, settings) {
  const { dataset } = await read(csv, settings);
  const rank = createRanker(dataset, DEFAULT_ENGINE);
  const labelsAfter = (decisions = []) => {
    const ranking = rank(new Map(decisions));
    return Array.from(ranking.current, (code) => labelName(ranking, code));
  };
  return { dataset, rank, labelsAfter };
}

/** Three taggers that agree on everything, and are all wrong about "plan" as a noun. */
async function misledTaggers() {
  const tokens = syntheticTokens(120);
  const misled = [...tokens.keys()].filter((at) => tokens[at].text === 'plan' && tokens[at].label === 'NOUN');
  const rows = tokens.map(({ label, ...token }, at) => {
    const vote = misled.includes(at) ? 'ADJ' : label;
    return { ...token, ann: vote, bo: vote, cy: vote };
  });
  return { tokens, misled, ...(await engineOn(csvOf(rows))) };
}

test('a few decisions on a word correct its twins, though nobody voted for the right label', async () => {
  const { tokens, misled, labelsAfter } = await misledTaggers();
  expect(misled.length).toBeGreaterThan(10);
  expect(labelsAfter().filter((label, at) => label !== tokens[at].label)).toHaveLength(misled.length);
  const checked = [...misled.slice(0, 3), ...Array(30).keys()];
  expect(labelsAfter(checked.map((item) => [item, tokens[item].label]))).toEqual(
    tokens.map(({ label }) => label),
  );
});

test('a card’s clue counts the real decisions behind it', async () => {
  const { misled, rank } = await misledTaggers();
  const ranking = rank(new Map([[misled[0], 'NOUN']]));
  const clue = ranking.clueFor(misled[1], ranking.labels.indexOf('NOUN'), ranking.labels.indexOf('ADJ'));
  expect(clueSentence(clue, 'NOUN', String)).toBe('Reviewers chose “NOUN” for 1 other item with this word.');
  expect(cluesForQueue(ranking).size).toBeGreaterThan(0);
});

test('before any decision, a unanimous item keeps its label', () => {
  fc.assert(
    fc.property(smallProblems, ({ rows, labelCount }) => {
      const labels = [...'abcde'].slice(0, labelCount);
      const annotations = {
        votes: matrixOf(rows, labelCount),
        labels,
        givenBy: -1,
        task: 'classes',
        texts: [],
        groups: [],
      };
      const { current } = createRanker(annotations, DEFAULT_ENGINE)(new Map());
      const voted = rows.map((row) => [...new Set(row.filter((vote) => vote >= 0))]);
      expect([...current]).toEqual(
        voted.map((own, item) => (own.length > 1 ? current[item] : (own[0] ?? -1))),
      );
    }),
  );
});

test('one decision against a unanimous vote does not overturn the others', async () => {
  const { labelsAfter } = await engineOn('id,ann,bo\n1,x,\n2,x,x\n3,,y\n');
  expect(labelsAfter([[0, 'y']])).toEqual(['y', 'x', 'y']);
});

test.each([2, 5, 30])('a list of %i known errors leaves the other labels as voted', async (count) => {
  const rows = Array.from(
    { length: 300 },
    (_, id) => `${id},${['x,x,x', 'y,y,y', 'x,x,y', 'y,x,y'][id % 4]}`,
  );
  const { labelsAfter, rank } = await engineOn(['id,a,b,c', ...rows].join('\n'));
  const voted = rows.map((_, id) => 'xy'[id % 2]);
  const errors = Array.from({ length: count }, (_, id) => [id, 'yx'[id % 2]]);
  expect(labelsAfter(errors).slice(count)).toEqual(voted.slice(count));
  expect(Math.max(...rank(new Map(errors)).pWrong.slice(0, count))).toBe(0);
});

test('competence tells good annotators from a guesser, though one label dominates', async () => {
  const labels = [...Array(18).fill('O'), 'X', 'Y'];
  const { rank } = await engineOn(
    syntheticVotes({ items: 2000, labels, skills: [0.9, 0.9, 0.9, 0.9, 0] }).files['votes.csv'],
  );
  expect(Array.from(rank(new Map()).competence, (each) => Math.round(each))).toEqual([1, 1, 1, 1, 0]);
});

test('a warm fit equals a cold one', async () => {
  const { files } = syntheticVotes();
  const [warm, cold] = [await engineOn(files['votes.csv']), await engineOn(files['votes.csv'])];
  warm.rank(
    new Map([
      [3, 'owl'],
      [9, 'cat'],
    ]),
  );
  warm.rank(new Map([[9, 'dog']]));
  const decisions = new Map([
    [1, 'cat'],
    [2, 'dog'],
  ]);
  expect(warm.rank(decisions).pWrong).toEqual(cold.rank(decisions).pWrong);
});

test('a decision against all the evidence is disputed, and still stands', async () => {
  const { rank } = await engineOn(
    lines(
      'id,a,b,c,d,e',
      Array.from({ length: 60 }, (_, item) => `t${item}${(item % 2 ? ',yes' : ',no').repeat(5)}`),
    ),
  );
  const decisions = new Map(
    Array.from({ length: 20 }, (_, item) => [item, item % 2 || item === 4 ? 'yes' : 'no']),
  );
  const ranking = rank(decisions);
  expect([...ranking.disputes.keys()]).toEqual([4]);
  expect([ranking.current[4], ranking.suggestion[4]].map((code) => labelName(ranking, code))).toEqual([
    'yes',
    'no',
  ]);
  expect(ranking.order[40]).toBe(4);
});

test('Dawid-Skene learns that an annotator swaps two labels', () => {
  const rows = Array.from({ length: 200 }, (_, item) => [item % 2, item % 2, 1 - (item % 2)]);
  const patterns = votePatterns(matrixOf([...rows, [-1, -1, 0]], 2));
  const lists = everyLabel(patterns);
  expect(dawidSkene(lists, knownIn(patterns), rowTable(lists, voteShares(patterns))).at(-1)).toBeGreaterThan(
    0.9,
  );
});

const TAGS = ['O', 'B-X', 'I-X'];
const isLegal = (tags) => tags.every((tag, at) => mayFollow(tags[at - 1] ?? 'O', tag));

test('forward-backward and Viterbi agree with a list of every legal sequence', () => {
  const chances = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 12, maxLength: 12 });
  const sequences = Array.from({ length: 81 }, (_, n) =>
    [...n.toString(3).padStart(4, '0')].map(Number),
  ).filter((codes) => isLegal(codes.map((code) => TAGS[code])));
  fc.assert(
    fc.property(chances, (weights) => {
      const weightOf = (codes) => codes.reduce((product, code, at) => product * weights[3 * at + code], 1);
      const sum = (some) => some.reduce((total, codes) => total + weightOf(codes), 0);
      const rules = new SpanRules(TAGS, Array(4).fill('s'));
      const posterior = {
        width: 3,
        label: Int32Array.from(weights, (_, at) => at % 3),
        probability: Float64Array.from(weights),
      };
      expect(weightOf([...rules.bestLabels(posterior)])).toBe(Math.max(...sequences.map(weightOf)));
      rules.constrain(posterior);
      const marginals = weights.map(
        (_, cell) =>
          sum(sequences.filter((codes) => codes[Math.floor(cell / 3)] === cell % 3)) / sum(sequences),
      );
      expect([...posterior.probability]).toEqual(closeTo(marginals, 9));
    }),
  );
});

test('the BIO consensus is legal where the majority is not, and simulate gives span F1', async () => {
  const rows = syntheticSpans(60, 0.35);
  const { dataset, labelsAfter } = await engineOn(csvOf(rows));
  const illegalIn = (labels) =>
    labels.filter(
      (label, at) => !mayFollow(rows[at - 1]?.group === rows[at].group ? labels[at - 1] : 'O', label),
    ).length;
  const majority = createRanker(dataset, { strategy: 'qbc', seed: 0 })(new Map());
  expect(illegalIn(Array.from(majority.current, (code) => dataset.labels[code]))).toBeGreaterThan(0);
  expect(illegalIn(labelsAfter())).toBe(0);
  expect(
    illegalIn(
      labelsAfter([
        [3, 'I-LOC'],
        [20, 'O'],
      ]),
    ),
  ).toBe(0);

  const gold = new Map(rows.map((row, at) => [at, row.gold]));
  const { steps } = simulate(dataset, createRanker(dataset, DEFAULT_ENGINE), gold, new Map(), {
    budget: 999,
    batch: 999,
    seed: 0,
  });
  expect(steps.map((step) => step.spanF1 < 1)).toEqual([true, false]);
});

test('a card says so where a tag is current only because it fits its sentence', () => {
  const answers = [
    { label: 'B-X', probability: 0.4, votes: 0, models: [] },
    { label: 'I-X', probability: 0.5, votes: 2, models: [] },
  ];
  expect(reasonFor({ strategy: 'default', hasEvidence: true, source: 'model', answers })).toContain(
    '“I-X” is likelier alone, but “B-X” fits the tags around it.',
  );
});

test('tags whose spans open with I- are left as they are', async () => {
  const rows = syntheticSpans(30, 0).map((row) => ({
    ...row,
    ...Object.fromEntries(['ann', 'bo', 'cy'].map((name) => [name, row.gold.replace('B-', 'I-')])),
  }));
  const asWritten = { hints: { namedSchemes: new Map([['', 'iob2']]) } };
  expect((await engineOn(csvOf(rows), asWritten)).labelsAfter()).toEqual(rows.map(({ ann }) => ann));
});

test('span F1 counts only exact spans', () => {
  const right = spansIn(['B-PER', 'I-PER', 'O', 'B-LOC', 'B-LOC']);
  expect(spanF1(spansIn(['B-PER', 'O', 'O', 'I-LOC', 'O']), right)).toBeCloseTo((2 * 1) / (2 + 3));
});

test.each([1, 4])('a new label that was used %i times spreads to no other text', async (uses) => {
  const { files } = syntheticVotes();
  const { rank, labelsAfter } = await engineOn({
    'votes.csv': files['votes.csv'],
    'items.csv': files['items.csv'],
  });
  const doubtful = [...rank(new Map()).order];
  for (let from = 0; from < 10; from++) {
    const decisions = doubtful.slice(from, from + uses).map((item) => [item, 'owl']);
    expect(labelsAfter(decisions).filter((label) => label === 'owl')).toHaveLength(uses);
  }
});

const MANY = Array.from({ length: 600 }, (_, label) => `l${label}`);

test('with hundreds of labels it still beats the majority, and its tables stay narrow', async () => {
  const { files, truth } = syntheticVotes({ items: 3000, labels: MANY, skills: [0.9, 0.5, 0.3, 0.1] });
  const { dataset, rank } = await engineOn(files['votes.csv']);
  const errorsOf = ({ current }) =>
    current.filter((code, item) => dataset.labels[code] !== truth[dataset.ids[item]]).length;
  const ranking = rank(new Map());
  const majority = createRanker(dataset, { strategy: 'qbc', seed: 0 })(new Map());
  expect(errorsOf(ranking)).toBeLessThan(errorsOf(majority) / 2);
  expect(ranking.beliefs.probability).toHaveLength(3000 * 24);
});

test('among hundreds of labels, decisions teach one that is on no shortlist, warm as cold', async () => {
  const rows = MANY.flatMap((label) => Array(label === 'l7' ? 30 : 2).fill(`${label},${label}`));
  const csv = lines(
    'id,ann,bo',
    rows.map((votes, id) => `${id},${votes}`),
  );
  const [warm, cold] = [await engineOn(csv), await engineOn(csv)];
  const sevens = [...rows.keys()].filter((id) => rows[id] === 'l7,l7');
  const decisions = [
    ...sevens.slice(0, 6).map((id) => [id, 'l599']),
    ...Array.from({ length: 40 }, (_, at) => [100 + 9 * at, rows[100 + 9 * at].split(',')[0]]),
  ];
  expect(warm.labelsAfter()[sevens.at(-1)]).toBe('l7');
  expect(warm.labelsAfter(decisions)).toEqual(rows.map((row) => row.split(',')[0].replace(/^l7$/, 'l599')));
  expect(warm.rank(new Map(decisions)).pWrong).toEqual(cold.rank(new Map(decisions)).pWrong);
});

test('any decision stands with certainty, however many labels compete for the shortlist', () => {
  const code = fc.integer({ min: -1, max: 199 });
  const rows = fc.array(fc.array(code, { minLength: 40, maxLength: 40 }), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(rows, fc.array(code, { minLength: 11, maxLength: 11 }), (votes, answers) => {
      const decisions = [...answers.entries()].filter(([, label]) => label >= 0);
      const { beliefs } = rankerOf(
        votes,
        200,
      )(new Map(decisions.map(([item, label]) => [item, MANY[label]])));
      const chances = denseBeliefs(beliefs);
      expect(chances.map((row) => row.reduce((a, b) => a + b))).toEqual(closeTo(Array(12).fill(1), 9));
      for (const [item, label] of decisions) expect(chances[item][label]).toBe(1);
    }),
    { numRuns: 30 },
  );
});

test('the sparse weighted average equals the published one, written out in full', () => {
  fc.assert(
    fc.property(smallProblems, ({ rows, labelCount, controls }) => {
      fc.pre(rows.flat().some((vote) => vote >= 0));
      const patterns = votePatterns(matrixOf(rows, labelCount));
      const shares = voteShares(patterns);
      const found = weightedAverage(patterns, knownIn(patterns, Int32Array.from(controls)), shares);
      const expected = textbookAverage(rows, controls, denseBeliefs(shares));
      expect(denseBeliefs(found)).toEqual(closeTo(expected, 5));
    }),
  );
});

test('among hundreds of labels, each of ten new ones spreads to its own text', async () => {
  const rows = [
    ...MANY.map((label) => ({ text: `about ${label}`, ann: label, bo: label })),
    ...Array.from({ length: 200 }, (_, at) => ({ text: `topic${at % 10} news`, ann: 'other', bo: 'other' })),
  ];
  const { labelsAfter } = await engineOn(csvOf(rows), { task: 'classes' });
  const right = rows.map(({ ann }, item) => (ann === 'other' ? `new${item % 10}` : ann));
  expect(labelsAfter([...right.entries()].slice(300, 700))).toEqual(right);
});

test('among hundreds of tags, a decided I- tag is opened by the token before it', async () => {
  const sentence = (type, group) =>
    ['O', `B-${type}`, `I-${type}`, `I-${type}`].map((tag, at) => ({
      text: `w${at}`,
      group,
      ann: tag,
      bo: tag,
    }));
  const rows = MANY.slice(0, 100).flatMap((type) => sentence(type, type));
  const { dataset, labelsAfter } = await engineOn(csvOf(rows), { task: 'bio' });
  expect(dataset.labels).toHaveLength(201);
  expect(labelsAfter([[2, 'I-l99']]).slice(1, 3)).toEqual(['B-l99', 'I-l99']);
});

function rankerOf(rows, labelCount, more) {
  const labels = MANY.slice(0, labelCount);
  const annotations = {
    votes: matrixOf(rows, labelCount),
    labels,
    givenBy: -1,
    task: 'classes',
    texts: rows.map(() => ''),
  };
  return createRanker({ ...annotations, ...more }, DEFAULT_ENGINE);
}

test('on a long scale, no voted score is left out', () => {
  const rows = Array.from({ length: 20 }, (_, item) =>
    Array.from({ length: 60 }, (_, rater) => 10 * item + rater),
  );
  const chances = denseBeliefs(rankerOf(rows, 300)(new Map()).beliefs);
  expect(rows.flatMap((row, item) => row.filter((score) => chances[item][score] === 0))).toEqual([]);
});

test('a given or accepted label is always weighed', () => {
  const rows = Array.from({ length: 200 }, (_, item) => [item, item, item]);
  const rank = rankerOf(rows, 200, { givenBy: 0, accepted: new Map([[5, 'l150']]) });
  expect(rank(new Map()).pWrong[5]).toBeLessThan(1);
});
