import { rmSync } from 'node:fs';
import type { Store } from '../../../db/store.ts';
import { UserError } from '../../../shared/errors.ts';
import { cleanName } from '../../formats/names.ts';
import { weightsFolder } from '../scoring/stored-committees.ts';
import { cancelTraining } from '../scoring/trainings.ts';
import { datasetById } from '../stored-datasets.ts';

/** The quick half of a deletion. `removeLeftovers` does the rest. */
export function hideDataset(store: Store, datasetId: number, typedName: string): void {
  store.db.write(() => {
    if (cleanName(typedName) !== datasetById(store, datasetId).name)
      throw new UserError('That is not the dataset’s name, so nothing was deleted.');
    cancelTraining(store, datasetId);
    store.removals.hide(datasetId);
  });
}

export const hasLeftovers = (store: Store): boolean =>
  store.removals.hidden().length + store.editions.abandoned(Date.now()).length > 0;

/** Of deletions and killed imports. A dataset's own row goes last, so that a removal that was cut off is taken up again. */
export function removeLeftovers(store: Store): void {
  for (const edition of store.editions.abandoned(Date.now())) store.editions.removeUnused(edition);
  for (const id of store.removals.hidden()) {
    rmSync(weightsFolder(store, id), { recursive: true, force: true, maxRetries: 3 });
    store.removals.remove(id);
  }
}
