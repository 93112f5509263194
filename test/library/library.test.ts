import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../server/core/random.ts';
import { mace, rank, trustScore } from '../../server/library/index.ts';
import { goldpan } from '../support/command.ts';
import { folderWith, lines, parseCsv } from '../support/files.ts';
import { EXAMPLE, EXAMPLE_PRINTS } from '../support/library-example.ts';
import { syntheticVotes } from '../support/synthetic.ts';

const csv = (rows) =>
  lines(
    Object.keys(rows[0]).join(),
    rows.map((row) => Object.values(row).join()),
  );
const LABELS = ['O', 'I-PER', 'B-PER'];
const ALL_VOTES = parseCsv(syntheticVotes({ labels: LABELS }).files['votes.csv']);
const VOTES = shuffled(ALL_VOTES, seededRandom(1)).slice(40);
const IDS = [...new Set(ALL_VOTES.map(({ item }) => item))];
const ITEMS = IDS.toReversed().map((item, at) => ({ item, text: `word${at % 7}`, group: `s${at >> 2}` }));
const REVIEWED = [
  { item: 't3', label: 'O' },
  { item: 't9', label: 'B-LOC' },
];

/** In the checkout, the package can import itself by name. */
const runModule = (code) =>
  execFileSync(process.execPath, ['--input-type=module'], {
    input: code,
    encoding: 'utf8',
    cwd: import.meta.dirname,
  });

test('the example in the manual prints what it says', () => {
  expect(runModule(EXAMPLE)).toBe(EXAMPLE_PRINTS);
});

test('it loads no database, server or native code, and TensorFlow.js only for Trust Score', () => {
  const printed = runModule(`
    import { createRequire } from 'node:module';
    const require = createRequire(process.cwd() + '/');
    const tell = () => console.log(Object.keys(require.cache).join(' '));
    require('goldpan').rank(${JSON.stringify(VOTES)});
    tell();
    ${EXAMPLE}
    tell();
    console.log(process.eventNames().join());
  `).split('\n');
  expect(printed[0]).not.toMatch(/tensorflow/);
  expect(printed.at(-3)).toMatch(/tfjs-backend-wasm/);
  expect(printed.at(-3)).not.toMatch(/sqlite|[/\\]express[/\\]|socket\.io|tfjs-node|onnx|\.node( |$)/);
  expect(printed.at(-2)).not.toMatch(/uncaughtException|unhandledRejection/);
});

describe('mace', () => {
  test.each([
    [{}, []],
    [
      { alpha: 2, beta: 3, iterations: 4, restarts: 2, seed: 5, reviewed: REVIEWED },
      '--alpha 2 --beta 3 --iterations 4 --restarts 2 --seed 5 --controls known.txt'.split(' '),
    ],
  ])('gives the command’s answers with %j', (options, flags) => {
    const cell = (rows, item, annotator) =>
      rows.find((row) => row.item === item && row.annotator === annotator)?.label ?? '';
    const annotators = ['a1', 'a2', 'a3', 'a4', 'a5'];
    const folder = folderWith({
      'votes.csv': lines(
        IDS.map((item) => annotators.map((annotator) => cell(VOTES, item, annotator)).join()),
      ),
      'known.txt': lines(IDS.map((item) => cell(REVIEWED, item))),
    });
    goldpan(folder, 'mace', '--entropies', ...flags, 'votes.csv');
    goldpan(folder, 'mace', '--distribution', '--prefix', 'all', ...flags, 'votes.csv');
    const words = (name) => readFileSync(join(folder, name), 'utf8').trim().split(/\s/);
    const fit = mace(VOTES, options);
    expect(fit.items.map(({ item, label, entropy }) => [item, label, entropy])).toEqual(
      IDS.map((item, at) => [item, words('prediction')[at], Number(words('entropies')[at])]),
    );
    expect(fit.annotators).toEqual(
      annotators.map((annotator, at) => ({ annotator, competence: Number(words('competence')[at]) })),
    );
    const [label, probability, ...others] = words('all.prediction');
    expect(fit.items[0]).toMatchObject({ label, probability: Number(probability) });
    expect(fit.distributionOf('t1')[1]).toEqual({ label: others[0], probability: Number(others[1]) });
  });
});

describe('rank', () => {
  const expectQueue = (queue, { stdout }) =>
    expect(queue).toEqual(
      parseCsv(stdout).map(({ p_wrong, ...row }) => ({ ...row, pWrong: expect.closeTo(Number(p_wrong), 3) })),
    );

  test.each([
    ['default', 'classes'],
    ['default', 'bio'],
    ['vi-al', 'tokens'],
    ['qbc', 'ordinal'],
    ['random', 'classes'],
  ])('gives the command’s queue under %s for %s', (strategy, task) => {
    const folder = folderWith({ 'v.csv': csv(VOTES), 'i.csv': csv(ITEMS), 'r.csv': csv(REVIEWED) });
    const flags = `--items i.csv --reviewed r.csv --strategy ${strategy} --task ${task} --seed 3`;
    expectQueue(
      rank(VOTES, { items: ITEMS, reviewed: REVIEWED, strategy, task, seed: 3 }),
      goldpan(folder, 'rank', 'v.csv', ...flags.split(' ')),
    );
  });

  test('an annotator can hold the given labels', () => {
    const given = IDS.map((item, at) => ({ item, label: LABELS[at % 3] }));
    const folder = folderWith({ 'votes.csv': csv(VOTES), 'given.csv': csv(given) });
    expectQueue(
      rank([...VOTES, ...given.map((row) => ({ ...row, annotator: 'given' }))], { given: 'given' }),
      goldpan(folder, 'rank', 'votes.csv', 'given.csv'),
    );
  });

  test('names come back as they were given, from any iterable', () => {
    function* votes() {
      yield { item: 10, annotator: '__proto__', label: 0, note: 'ignored' };
      yield { item: '10', annotator: 2, label: '0' };
      yield { item: ' =x ', annotator: 2, label: null };
    }
    expect(rank(votes())).toEqual([
      { item: ' =x ', label: null, pWrong: 1, source: null, suggestion: null },
      { item: 10, label: 0, pWrong: expect.closeTo(0), source: 'model', suggestion: 0 },
    ]);
  });
});

test('the order of the votes does not matter', () => {
  expect(rank(VOTES.toReversed())).toEqual(rank(VOTES));
  expect(mace(VOTES.toReversed()).items).toEqual(mace(VOTES).items);
});

describe('trustScore', () => {
  const cloud = (length, seed, offset = 0) => {
    const random = seededRandom(seed);
    return Array.from({ length }, (_, at) => ({
      vector: Float32Array.of(offset + 3 * (at % 3) + random(), offset + random(), random()),
      label: 'abc'[at % 3],
    }));
  };

  test.each([0, 10_000])('follows its definition, %d from the origin', async (offset) => {
    const training = cloud(90, 1, offset);
    const items = cloud(30, 2, offset).map(({ vector }, at) => ({ vector, label: 'ab'[at % 2] }));
    const nearest = ({ vector }, isWanted) =>
      Math.min(
        ...training
          .filter(isWanted)
          .map((other) => Math.hypot(...Array.from(vector, (value, at) => value - other.vector[at]))),
      );
    const expected = items.map((item) => {
      const other = nearest(item, ({ label }) => label !== item.label);
      return expect.closeTo(other / (other + nearest(item, ({ label }) => label === item.label)), 4);
    });
    expect(await trustScore(items, training)).toEqual(expected);
  });

  test('is 0 for a label that the training vectors lack, and nothing for no items', async () => {
    expect(await trustScore([{ vector: [0, 0, 0], label: 'z' }], cloud(9, 1))).toEqual([0]);
    expect(await trustScore([], cloud(9, 1))).toEqual([]);
  });

  test('without training vectors, it finds a wrong label, even one that has a copy', async () => {
    const items = cloud(90, 1);
    items[0].label = 'c';
    const trust = await trustScore([...items, items[0]]);
    expect(Math.max(trust[0], trust[90])).toBeLessThan(0.2);
    expect(trust.filter((score) => score > 0.5).length).toBeGreaterThan(80);
  });

  test('leaves the caller’s TensorFlow.js backend in place', async () => {
    await trustScore(cloud(9, 1));
    await tf.setBackend(tf.registerBackend('theirs', () => new tf.KernelBackend()) && 'theirs');
    await trustScore(cloud(9, 1));
    expect(tf.getBackend()).toBe('theirs');
  });
});

const point = (label, ...vector) => ({ vector, label });

test.each([
  [() => mace('votes.csv'), 'votes: expected an array or another iterable'],
  [() => mace([]), 'votes: expected at least one vote'],
  [() => mace([VOTES[0], { item: 1, worker: 1, label: 1 }]), 'votes[1].annotator: expected a string or'],
  [() => mace([{ ...VOTES[0], label: NaN }]), 'votes[0].label: expected a string or a finite number'],
  [() => mace([{ ...VOTES[0], item: '' }]), 'votes[0].item: expected a name'],
  [
    () => mace(Array.from({ length: 5001 }, (_, item) => ({ item, annotator: 1, label: item }))),
    'at most 5,000',
  ],
  [() => mace(VOTES, { restarts: 0 }), 'options.restarts: '],
  [() => mace(VOTES, { restart: 3 }), 'options: Unrecognized key: "restart"'],
  [() => mace(VOTES).distributionOf('t0'), 'item: "t0" is not among the votes'],
  [() => rank(VOTES, { strategy: 'trust' }), 'options.strategy: '],
  [() => rank(VOTES, { given: 'a9' }), 'options.given: "a9" is not'],
  [() => rank(VOTES, { reviewed: [{ item: 't0', label: 'O' }] }), 'reviewed[0].item: "t0" is not'],
  [() => rank(VOTES, { reviewed: [...REVIEWED, { item: 't3', label: 'x' }] }), 'reviewed[2]: an earlier row'],
  [() => rank(VOTES, { items: [ITEMS[0], ITEMS[0]] }), 'items[1].item: "t60" is listed twice'],
  [() => rank(VOTES, { task: 'bio', items: ITEMS.slice(1) }), 'needs every token'],
  [() => rank([VOTES[0]]), 'two or more annotators'],
  [() => trustScore([point('a', 1), point('a', 2)]), 'items: expected two or more different labels'],
  [() => trustScore([point('a', 1), point('b', 1e39)]), 'items[1].vector: expected an array of finite'],
  [
    () => trustScore([point('a', 1)], [point('a', 1), point('b', 1, 2)]),
    'training[1].vector: expected 1 number',
  ],
])('bad input %# is refused with its place', async (call, message) => {
  await expect(async () => call()).rejects.toThrow(
    expect.objectContaining({ name: 'TypeError', message: expect.stringContaining(message) }),
  );
});
