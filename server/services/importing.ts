import { setTimeout } from 'node:timers/promises';
import { serialize } from 'node:v8';
import type { DatasetRecord } from '../../db/datasets.ts';
import { PAUSE_MS, piecesOf } from '../../db/pieces.ts';
import type { Store } from '../../db/store.ts';
import { NONE } from '../../shared/dataset.ts';
import { UserError } from '../../shared/errors.ts';
import { MAX_FILES, MAX_NAME_LENGTH } from '../../shared/limits.ts';
import { quoted } from '../../shared/wording.ts';
import type { Revisions } from '../formats/joining/revisions.ts';
import { cleanName } from '../formats/names.ts';
import { encodingOf, shortName } from '../formats/source-file.ts';
import { readFiles, type InputFile, type ReadFiles, type ReadSettings } from './reading.ts';
import { judgeOwnModel } from './scoring/own-model.ts';
import { datasetById, itemWords } from './stored-datasets.ts';
import { storedInputs } from './stored-files.ts';

/** Small enough that a reviewer's decision never waits long for the write lock. */
const ITEMS_PER_COMMIT = 5000;

type OnProgress = (done: number) => void;

/** The name as it would be stored, if a new dataset may have it. */
export function availableName(store: Store, typed: string): string {
  const name = cleanName(typed);
  if (name === '' || name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) {
    throw new UserError(`Give the dataset a name of 1 to ${MAX_NAME_LENGTH} characters, on one line.`);
  }
  if (store.datasets.byName(name)) {
    const remedy = 'Choose another name, or add the files to it (on the command line: --add).';
    throw new UserError(`There is already a dataset named ${quoted(name)}. ${remedy}`, 'conflict');
  }
  return name;
}

/** Stores what was read, in short transactions, as an edition that stays unseen until `reveal` runs in the last one. */
async function storeEdition<Result>(
  store: Store,
  { dataset, summary, files }: ReadFiles,
  onProgress: OnProgress | undefined,
  reveal: (editionId: number) => Result,
): Promise<Result> {
  const own = await judgeOwnModel(dataset);
  summary.notices.push(...(own?.notices ?? []));
  summary.ownModel = own?.voices.length ? { hasTrustScores: own.nearness !== undefined } : undefined;
  for (const id of store.editions.abandoned(Date.now())) store.editions.removeUnused(id);
  const id = store.db.write(() => store.editions.add(dataset, summary, Date.now()));
  const commit = <Each>(work: () => Each): Each =>
    store.db.write(() => {
      if (!store.editions.touch(id, Date.now()))
        throw new UserError('The import was paused for too long. Run it again.');
      return work();
    });

  try {
    for (let first = 0; first < dataset.ids.length; first += ITEMS_PER_COMMIT) {
      commit(store.items.prepareInsert(id, dataset, first, first + ITEMS_PER_COMMIT));
      onProgress?.(first / dataset.ids.length);
      // A revision, which brings no files, comes while reviewers are at work.
      if (files.length === 0) await setTimeout(PAUSE_MS);
    }
    for (const [part, value] of [
      ['ownModel', own],
      ['allVotes', dataset.allVotes],
    ] as const)
      for (const piece of value ? piecesOf(serialize(value)) : [])
        commit(() => store.editions.addPiece(id, part, ...piece));
    const paths = files.map(({ source }) => source.name);
    for (const { source, reading, batch } of files.filter((file) => file.batch === files.at(-1)?.batch)) {
      const fileId = commit(() =>
        store.files.add(id, {
          name: shortName(source.name, paths),
          encoding: encodingOf(source),
          reading,
          batch,
        }),
      );
      for (const piece of piecesOf(source.bytes)) commit(() => store.files.addPiece(fileId, ...piece));
    }
    return commit(() => reveal(id));
  } catch (error) {
    store.editions.removeUnused(id);
    throw error;
  }
}

export function storeDataset(
  store: Store,
  name: string,
  read: ReadFiles,
  { note = '', onProgress }: { note?: string; onProgress?: OnProgress } = {},
): Promise<number> {
  return storeEdition(store, read, onProgress, (editionId) =>
    store.datasets.add(availableName(store, name), note, editionId, Date.now()),
  );
}

/** What to read in order to add files to a dataset: its own files again, and then the new ones. */
export function additionTo(store: Store, datasetId: number, added: InputFile[], settings: ReadSettings) {
  return store.db.read(() => {
    const dataset = datasetById(store, datasetId);
    const stored = storedInputs(store, datasetId);
    if (stored.length + added.length > MAX_FILES)
      throw new UserError(`A dataset takes at most ${MAX_FILES} files. Join some of them first.`);
    const batch = (stored.at(-1)?.hints.batch ?? 0) + 1;
    const { summary } = dataset;
    const {
      task = summary.task,
      mergeLabels = summary.mergeLabels,
      classNames = summary.classNames,
    } = settings;
    const { nameOf = store.labelNames.namer(datasetId), leftOut = summary.leftOut } = settings;
    const words = itemWords(store, dataset);
    const earlier = { ...words, labels: summary.writtenLabels ?? words.labels };
    return {
      dataset,
      inputs: [...stored, ...added.map((input) => ({ ...input, hints: { ...input.hints, batch } }))],
      settings: { ...settings, task, mergeLabels, classNames, nameOf, leftOut, earlier },
    };
  });
}

/** Makes what was read the dataset's new edition. Items keep their numbers, so every decision stays. */
async function replaceEdition(
  store: Store,
  dataset: DatasetRecord,
  read: ReadFiles,
  { onProgress, alongWith }: { onProgress?: OnProgress; alongWith?: () => void },
): Promise<void> {
  await storeEdition(store, read, onProgress, (editionId) => {
    if (datasetById(store, dataset.id).edition !== dataset.edition)
      throw new UserError(
        'The dataset’s files, labels or annotators changed meanwhile. Try again.',
        'conflict',
      );
    store.files.passOn(dataset.edition, editionId);
    store.datasets.setEdition(dataset.id, editionId);
    alongWith?.();
  });
  store.editions.removeUnused(dataset.edition);
}

export async function storeAddition(
  store: Store,
  dataset: DatasetRecord,
  read: ReadFiles,
  onProgress?: OnProgress,
): Promise<void> {
  if (dataset.givenBy !== NONE && read.dataset.givenBy === NONE)
    read.summary.notices.push(
      'There are now several annotators, so unreviewed items have their consensus instead of the first one’s label.',
    );
  await replaceEdition(store, dataset, read, { onProgress });
}

/** Reads the stored files again under other revisions. `alongWith` runs in the transaction that reveals the result. */
export async function reviseDataset(
  store: Store,
  dataset: DatasetRecord,
  revisions: Revisions,
  alongWith?: () => void,
): Promise<void> {
  const { inputs, settings } = additionTo(store, dataset.id, [], revisions);
  const read = await readFiles(inputs, settings);
  await replaceEdition(store, dataset, { ...read, files: [] }, { alongWith });
}
