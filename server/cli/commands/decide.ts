import { counted, grouped } from '../../../shared/wording.ts';
import { applyDecisions } from '../../services/decisions.ts';
import { datasetByName, itemWords, vocabularyOf, withStore } from '../../services/stored-datasets.ts';
import { readLabels } from '../inputs.ts';
import { tell } from '../output.ts';
import { withLongSteps } from '../progress-bar.ts';

export function run(name: string, path: string, options: { data: string; encoding?: string }): Promise<void> {
  return withStore(options.data, async (store) => {
    const dataset = datasetByName(store, name);
    const labels = await readLabels(path, options.encoding, {
      ...itemWords(store, dataset),
      ...vocabularyOf(store, dataset),
    });
    const { stored, errorsFound, repeated, overruled } = await withLongSteps('Deciding', () =>
      applyDecisions(store, dataset, labels),
    );
    if (overruled > 0)
      tell(
        `${counted(overruled, 'row')} replaced a reviewer’s decision or settled a conflict. Their answers stay in each item’s history.`,
      );
    const already = repeated > 0 ? ` ${grouped(repeated)} had been stored before.` : '';
    console.log(
      `Stored ${counted(stored, 'decision')}, of which ${grouped(errorsFound)} changed a label.${already}`,
    );
  });
}
