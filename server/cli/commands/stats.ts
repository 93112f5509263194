import { printable } from '../../../shared/wording.ts';
import { datasetStats } from '../../services/stats/dataset-stats.ts';
import { readInputs, type InputOptions } from '../inputs.ts';
import { tell } from '../output.ts';
import { withProgressBar } from '../progress-bar.ts';
import { statsText } from '../stats-text.ts';

export async function run(paths: string[], options: InputOptions & { json?: boolean }): Promise<void> {
  const { dataset } = await readInputs(paths, options);
  const { stats, notices } = await withProgressBar('Measuring', (onProgress) =>
    datasetStats(dataset, onProgress),
  );
  tell(...notices);
  console.log(options.json ? printable(JSON.stringify(stats)) : statsText(stats));
}
