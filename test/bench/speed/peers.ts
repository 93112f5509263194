import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fitMace } from '../../../server/core/mace/fit.ts';
import { createRanker, DEFAULT_ENGINE } from '../../../server/services/ranking.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { lines, parseCsv } from '../../support/files.ts';
import { read } from '../../support/reading.ts';
import { medianMs } from '../../support/timing.ts';
import { medianOf, timeGoldpan, timeProcess } from './processes.ts';

const { MACE_JAR, BENCH_PYTHON = 'python3' } = process.env;
const hasPythonPeers = spawnSync(BENCH_PYTHON, ['-c', 'import crowdkit, cleanlab']).status === 0;
/** Beyond this, crowd-kit's MACE takes many minutes. */
const MOST_VOTES_FOR_CROWD_KIT_MACE = 250_000;

const RUNS = 9;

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
  const text = readFileSync(path, 'utf8');
  const votes = parseCsv(text);
  const python = (method, runs) => hasPythonPeers && printedMs(BENCH_PYTHON, 'peers.py', method, path, runs);
  writeMaceCsv(join(folder, 'mace.csv'), votes);
  add('`goldpan mace`', input, await timeGoldpan(folder, 5, () => ['mace', 'mace.csv']), {
    'MACE.jar': MACE_JAR && (await timeProcess(folder, 1, () => ['java', '-jar', MACE_JAR, 'mace.csv'])),
  });
  const { dataset } = await read(text);
  const inMemory = async (work) => ({ ms: await medianMs(RUNS, work) });
  add('MACE, in memory', input, await inMemory(() => fitMace(dataset.votes)), {
    'crowd-kit MACE': votes.length <= MOST_VOTES_FOR_CROWD_KIT_MACE && python('mace', 1),
  });
  const peers = { 'crowd-kit Dawid-Skene': python('dawid-skene', RUNS), CROWDLAB: python('crowdlab', RUNS) };
  add(
    'cold fit, in memory',
    input,
    await inMemory(() => createRanker(dataset, DEFAULT_ENGINE)(new Map())),
    peers,
  );
  add('library: `rank`, first call', input, await timeFirstCall(5, 'rank', path));
}
