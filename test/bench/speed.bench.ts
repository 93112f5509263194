// One table of times through each interface, beside whichever peers are installed. See docs/benchmarks.md.
import { basename, delimiter, join } from 'node:path';
import { afterAll, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { folderWith } from '../support/files.ts';
import { writeCrowd } from './speed/crowd.ts';
import { besidePeers, timeFirstCall } from './speed/peers.ts';
import { timeGoldpan, timeProcess } from './speed/processes.ts';
import { timeServer } from './speed/server.ts';

const open = useBrowser();
const rows = [['Task', 'Input', 'goldpan', 'Beside', 'Which takes', 'Ratio']];

const shown = ({ ms, mb }) =>
  (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`) + (mb ? `, ${Math.round(mb)} MB` : '');

const ratioOf = (ours, theirs) =>
  ours < theirs ? `${(theirs / ours).toFixed(1)}× as fast` : `${(ours / theirs).toFixed(1)}× as long`;

/** A row for each of `others`. A falsy one was not measured. */
function add(task, input, ours, others = { '': undefined }) {
  for (const [name, theirs] of Object.entries(others)) {
    const beside = theirs ? [shown(theirs), ratioOf(ours.ms, theirs.ms)] : [name && 'not run', ''];
    rows.push([task, input, shown(ours), name, ...beside]);
  }
}

afterAll(() => {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const table = rows.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`;
  process.stdout.write(`\n${table.map(line).join('')}\n`);
});

const MILLION = { items: 100_000, annotators: 1000, labels: 20, votesPerItem: 10 };
const TEN_MILLION = { ...MILLION, items: 1_000_000 };
const crowdIn = (folder, shape) => writeCrowd(join(folder, 'votes.csv'), shape);

test('start-up', async () => {
  const folder = folderWith();
  crowdIn(folder, { items: 10, annotators: 3, labels: 2, votesPerItem: 3 });
  const node = { '`node -e 0`': await timeProcess(folder, 21, () => [process.execPath, '-e', '0']) };
  add('`goldpan --help`', '', await timeGoldpan(folder, 21, () => ['--help']), node);
  add('`goldpan rank`', '30 votes', await timeGoldpan(folder, 21, () => ['rank', 'votes.csv']), node);
});

test('peers', async () => {
  const folder = folderWith();
  const sets = process.env.BENCH_SETS?.split(delimiter);
  for (const set of sets ?? []) await besidePeers(add, folder, basename(set), join(set, 'votes.csv'));
  if (sets) return;
  for (const [name, shape] of Object.entries({
    '5,000 items, 7 taggers': { items: 5000, annotators: 7, labels: 17, votesPerItem: 7 },
    '20,000 items, a crowd of 200': { items: 20_000, annotators: 200, labels: 4, votesPerItem: 5 },
  }))
    await besidePeers(add, folder, name, crowdIn(folder, shape));
});

test('sizes', async () => {
  const usual = {};
  for (const [input, shape, runs] of [
    ['1M votes', MILLION, 3],
    ['10M votes', TEN_MILLION, 1],
    ['1M votes, 1,000 labels', { ...MILLION, labels: 1000 }, 3],
    ['1M votes, 100,000 annotators', { ...MILLION, annotators: 100_000 }, 3],
  ]) {
    const folder = folderWith();
    crowdIn(folder, shape);
    for (const [task, args] of Object.entries({
      rank: () => ['votes.csv'],
      stats: () => ['votes.csv'],
      import: (run) => [`set${run}`, 'votes.csv'],
      round: () => ['set0'],
      export: () => ['set0'],
    })) {
      const ours = await timeGoldpan(folder, runs, (run) => [task, ...args(run)]);
      add(`\`goldpan ${task}\``, input, ours, usual[task] && { '1M votes': usual[task] });
      usual[task] ??= ours;
    }
  }
});

test('server', async () => {
  const million = {};
  for (const [input, shape] of [
    ['10,000 votes', { ...MILLION, items: 1000 }],
    ['1M votes', MILLION],
    ['10M votes', TEN_MILLION],
  ]) {
    const folder = folderWith();
    const figures = await timeServer(folder, crowdIn(folder, shape), open);
    for (const [task, ms] of Object.entries(figures.ms)) {
      const ours = { ms, mb: task.includes('export') && figures.mb };
      add(task, input, ours, million[task] && { '1M votes': million[task] });
      if (shape === MILLION) million[task] = ours;
    }
  }
});

test('Trust Score', async () => {
  const small = await timeFirstCall(3, 'trustScore', '10000');
  add('library: `trustScore`', '10,000 vectors', small);
  add('library: `trustScore`', '100,000 vectors', await timeFirstCall(1, 'trustScore', '100000'), {
    '10,000 vectors': small,
  });
});
