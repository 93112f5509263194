import { fileError } from '../../../shared/errors.ts';
import { simulationTable } from '../../../shared/simulation.ts';
import { simulate, type SimulationSettings } from '../../services/simulation.ts';
import { readInputs, readLabels } from '../inputs.ts';
import { table } from '../output.ts';
import { withProgressBar } from '../progress-bar.ts';
import { rankerFor, type RankOptions } from '../ranker.ts';

type Options = RankOptions &
  Omit<SimulationSettings, 'batch'> & { batch?: number; gold: string; json?: boolean };

/** Unless told otherwise, a long simulation refits no more often than this. */
const MOST_FITS = 100;

export async function run(paths: string[], options: Options): Promise<void> {
  const read = await readInputs(paths, options);
  const { dataset } = read;
  const { labels: gold } = await readLabels(options.gold, options.encoding, dataset);
  if (gold.size === 0) throw fileError(options.gold, 1, 'it has no labels.', 'Give it item,label rows.');
  const { labels: reviewed } = await readLabels(options.reviewed, options.encoding, dataset);
  const { batch = Math.ceil(Math.min(options.budget, gold.size) / MOST_FITS) } = options;
  const rank = await rankerFor(read, options);
  const simulation = await withProgressBar('Simulating', (onProgress) =>
    simulate(dataset, rank, gold, reviewed, { ...options, batch, onProgress }),
  );
  const { steps, audit } = simulation;
  console.log(
    options.json
      ? JSON.stringify({ strategy: options.strategy, ...simulation })
      : table(simulationTable(steps)),
  );
  if (audit && !options.json)
    console.log(
      `An audit of ${audit.checks} checks says that between ${audit.low} and ${audit.high} are left (95%).`,
    );
}
