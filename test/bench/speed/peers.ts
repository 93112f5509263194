import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../../shared/group-by.ts';
import { lines, parseCsv } from '../../support/files.ts';
import { medianOf, timeGoldpan, timeProcess } from './processes.ts';

const { MACE_JAR, BENCH_PYTHON = 'python3' } = process.env;
const hasPythonPeers = spawnSync(BENCH_PYTHON, ['-c', 'import crowdkit, cleanlab']).status === 0;
/** Beyond this, crowd-kit's MACE takes many minutes. */
const MOST_VOTES_FOR_CROWD_KIT_MACE = 250_000;

const printedMs = (program, script, ...args) => ({
  ms: Number(execFileSync(program, [join(import.meta.dirname, script), ...args], { stdio: 'pipe' })),
});

export const timeFirstCall = (runs, method, input) =>
  medianOf(runs, () => printedMs(process.execPath, 'first-call.js', method, input));

function writeMaceCsv(path, votes) {
  const annotators = [...new Set(votes.map(({ annotator }) => annotator))];
  const rows = [...groupBy(votes, ({ item }) => item).values()].map((own) => {
    const labelBy = new Map(own.map(({ annotator, label }) => [annotator, label.replaceAll(',', ' ')]));
    return annotators.map((annotator) => labelBy.get(annotator) ?? '').join();
  });
  writeFileSync(path, lines(rows));
}

/** Adds the rows that set goldpan beside other programs on one file of votes. */
export async function besidePeers(add, folder, input, path) {
  const votes = parseCsv(readFileSync(path, 'utf8'));
  const python = (method) => hasPythonPeers && printedMs(BENCH_PYTHON, 'peers.py', method, path);
  writeMaceCsv(join(folder, 'mace.csv'), votes);
  add('`goldpan mace`', input, await timeGoldpan(folder, 5, () => ['mace', 'mace.csv']), {
    'MACE.jar': MACE_JAR && (await timeProcess(folder, 1, () => ['java', '-jar', MACE_JAR, 'mace.csv'])),
  });
  add('library: `mace`', input, await timeFirstCall(5, 'mace', path), {
    'crowd-kit MACE': votes.length <= MOST_VOTES_FOR_CROWD_KIT_MACE && python('mace'),
  });
  add('library: `rank`', input, await timeFirstCall(5, 'rank', path), {
    'crowd-kit Dawid-Skene': python('dawid-skene'),
    CROWDLAB: python('crowdlab'),
  });
}
