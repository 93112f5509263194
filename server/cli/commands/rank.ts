import { queueCsv } from '../../services/ranking.ts';
import { readInputs, readLabels } from '../inputs.ts';
import { print } from '../output.ts';
import { rankerFor, type RankOptions } from '../ranker.ts';
import { withLongSteps } from '../progress-bar.ts';

export async function run(paths: string[], options: RankOptions): Promise<void> {
  const read = await readInputs(paths, options);
  const { labels: reviewed } = await readLabels(options.reviewed, options.encoding, read.dataset);
  const rank = await rankerFor(read, options);
  await withLongSteps('Ranking', () => {
    const ranking = rank(reviewed);
    return print(queueCsv(ranking, ranking.order, read.dataset.ids));
  });
}
