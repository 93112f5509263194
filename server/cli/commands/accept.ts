import { UserError } from '../../../shared/errors.ts';
import { counted } from '../../../shared/wording.ts';
import { acceptSuggestions } from '../../services/quality/changes.ts';
import { datasetByName, rankStored, withStore } from '../../services/stored-datasets.ts';
import { withLongSteps } from '../progress-bar.ts';

export function run(
  name: string,
  { above, undo, data }: { above?: number; undo?: boolean; data: string },
): Promise<void> {
  return withStore(data, async (store) => {
    const dataset = datasetByName(store, name);
    if (above !== undefined) {
      const ranking = await withLongSteps('Ranking', () => rankStored(store, dataset, 'queue'));
      const count = acceptSuggestions(store, dataset.id, ranking, above);
      console.log(`Accepted ${counted(count, 'suggestion')} in place of given labels.`);
      return;
    }
    const latest = store.acceptances.standing(dataset.id).at(-1);
    if (!undo || !latest)
      throw new UserError(
        undo ? 'There is no acceptance to undo.' : 'Pass --above with a probability, or --undo.',
      );
    store.acceptances.undo(dataset.id, latest.id, Date.now());
    console.log(`Took back ${counted(latest.count, 'suggestion')}.`);
  });
}
