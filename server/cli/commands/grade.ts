import { finishedTraining, gradeWithStored } from '../../services/scoring/stored-committees.ts';
import { datasetByName, storedScorers, withStore } from '../../services/stored-datasets.ts';
import { inputFile, type InputOptions } from '../inputs.ts';
import { print, tell } from '../output.ts';
import { policyOf, showingProgress, tellGrading, type PolicyOptions } from '../training.ts';

export function run(
  name: string,
  path: string | undefined,
  options: InputOptions & PolicyOptions & { data: string },
): Promise<void> {
  return withStore(options.data, async (store) => {
    const dataset = datasetByName(store, name);
    const policy = policyOf(options, dataset.policy);
    if (path === undefined) {
      finishedTraining(store, dataset);
      store.datasets.setPolicy(dataset.id, policy);
      tellGrading(storedScorers(store, { ...dataset, policy })?.grading ?? [], policy, true);
      return;
    }
    const { csv, summaries, notices } = await showingProgress(
      options.data,
      ({ onProgress }) => gradeWithStored(store, dataset, inputFile(path, options), policy, onProgress),
      'Grading',
    );
    tell(...notices);
    tellGrading(summaries, policy);
    await print(csv);
  });
}
