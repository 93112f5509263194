import { onTestFinished } from 'vitest';
import { openStore } from '../../db/store.ts';
import { applyDecisions } from '../../server/services/decisions.ts';
import { exportDataset } from '../../server/services/exporting/index.ts';
import { additionTo, storeAddition, storeDataset } from '../../server/services/importing.ts';
import { readFiles } from '../../server/services/reading.ts';
import { datasetById, itemWords } from '../../server/services/stored-datasets.ts';
import { folderWith, parseCsv } from './files.ts';
import { inputsOf, read } from './reading.ts';

export function newStore(folder = folderWith()) {
  const store = openStore(folder);
  onTestFinished(() => store.db.close());
  return store;
}

/** What a user can do with a stored dataset. */
function handling(store, id) {
  async function bytes(options) {
    const { chunks } = await exportDataset(store, id, options);
    return Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk)));
  }
  const text = async (options) => String(await bytes(options));
  return {
    store,
    id,
    bytes,
    text,
    rows: async (options) => parseCsv(await text({ as: 'csv', ...options })),
    original: (options) => text({ as: 'original', ...options }),
    /** Takes labels by item id. */
    decide(decisions) {
      const dataset = datasetById(store, id);
      const { ids } = itemWords(store, dataset);
      const labels = new Map(Object.entries(decisions).map(([item, label]) => [ids.indexOf(item), label]));
      if (labels.has(-1)) throw new Error(`The items are ${ids.join(', ')}`);
      applyDecisions(store, dataset, { labels, notes: new Map() });
    },
    async add(files, settings = {}) {
      const addition = additionTo(store, id, inputsOf(files), settings);
      const added = await readFiles(addition.inputs, addition.settings);
      await storeAddition(store, addition.dataset, added);
      return added.summary;
    },
  };
}

/** Imports files, given as for `read`. */
export async function imported(files, settings, store = newStore()) {
  const result = await read(files, settings);
  return {
    ...result,
    ...handling(store, await storeDataset(store, `set ${store.datasets.all().length}`, result)),
  };
}

/** The original after these decisions. */
export async function corrected(files, decisions, { settings, ...options } = {}) {
  const dataset = await imported(files, settings);
  dataset.decide(decisions);
  return dataset.original(options);
}
