import type { DatasetRecord } from '../../db/datasets.ts';
import { openStore, type Store } from '../../db/store.ts';
import { NONE, type AllVotes, type Annotations, type Dataset } from '../../shared/dataset.ts';
import { NO_SUCH_DATASET, UserError } from '../../shared/errors.ts';
import { listed, quoted } from '../../shared/wording.ts';
import type { Vocabulary } from '../formats/label-spelling.ts';
import { cleanName } from '../formats/names.ts';
import {
  createRanker,
  DEFAULT_ENGINE,
  hasEvidenceIn,
  type EngineSettings,
  type NamedRanking,
  type Ranker,
} from './ranking.ts';
import { ledgerOf } from './review/ledger.ts';
import type { Committee } from './scoring/committee.ts';
import { scorersOf, withLabelNames, type Scorers } from './scoring/evidence.ts';
import { withOwnModel, type OwnEvidence } from './scoring/own-evidence.ts';

export async function withStore<Result>(
  folder: string,
  work: (store: Store) => Result,
): Promise<Awaited<Result>> {
  const store = openStore(folder);
  try {
    return await work(store);
  } finally {
    store.db.close();
  }
}

export function datasetById(store: Store, id: number): DatasetRecord {
  const dataset = store.datasets.byId(id);
  if (!dataset) throw new UserError(NO_SUCH_DATASET, 'not-found');
  return dataset;
}

export function datasetByName(store: Store, name: string): DatasetRecord {
  const dataset = store.datasets.byName(cleanName(name));
  if (dataset) return dataset;
  const names = store.datasets.all().map((each) => each.name);
  const remedy =
    names.length > 0
      ? `It has ${listed(names, 10)}.`
      : 'Import one first, or name another folder with --data.';
  throw new UserError(`${store.folder} has no dataset named ${quoted(name)}. ${remedy}`, 'not-found');
}

/** The votes that count. Call it within a transaction. */
export function loadVotes(store: Store, id: number): AllVotes {
  const { givenBy, summary } = datasetById(store, id);
  const annotators = store.datasets.annotators(id);
  const size = { annotatorCount: annotators.length, labelCount: summary.labels.length };
  return {
    votes: { ...store.items.votes(id, summary.votes + summary.givenLabels), ...size },
    annotators,
    givenBy,
  };
}

/** The record is read again, so that all comes from one edition even if files are being added. */
export const loadAnnotations = (store: Store, { id }: DatasetRecord): Annotations =>
  store.db.read(() => {
    const { summary } = datasetById(store, id);
    return {
      ...loadVotes(store, id),
      labels: store.datasets.labels(id),
      task: summary.task,
      texts: store.items.column(id, 'text'),
      groups: store.items.column(id, 'group_name'),
      accepted: store.acceptances.labels(id),
    };
  });

export const canRankByTrust = (store: Store, { id, summary }: DatasetRecord): boolean =>
  summary.ownModel?.hasTrustScores === true || store.trainings.latestDone(id) !== undefined;

/** A dataset's consensus is that of its latest round's strategy. */
export function engineSettings(store: Store, datasetId: number): EngineSettings {
  for (const { strategy, seed } of store.rounds.ofDataset(datasetId).reverse())
    if (
      strategy !== 'audit' &&
      (strategy !== 'trust' || canRankByTrust(store, datasetById(store, datasetId)))
    )
      return { strategy, seed };
  return DEFAULT_ENGINE;
}

export const labelsByItem = (decisions: { item: number; label: string }[]): Map<number, string> =>
  new Map(decisions.map(({ item, label }) => [item, label]));

/** The trained scorers and the user's own model, as far as the dataset has them. */
export const storedScorers = (store: Store, { id, policy }: DatasetRecord): Scorers | undefined =>
  store.db.read(() => {
    const [training, labels] = [store.trainings.latestDone(id), store.datasets.labels(id)];
    const committee = training && (store.trainings.part(training.id, 'committee') as Committee);
    const named = committee && withLabelNames(committee, store.labelNames.namer(id));
    const trained = named && scorersOf(named, policy, datasetById(store, id).summary.items, labels);
    return withOwnModel(trained, store.editions.part(id, 'ownModel') as OwnEvidence | undefined, labels);
  });

/** Reads all that a fit needs, which may then come later. For the labels alone, a lone annotator needs no model. */
export const storedRanker = (store: Store, dataset: DatasetRecord, need: 'queue' | 'labels'): Ranker =>
  store.db.read(() => {
    const [annotations, scorers] = [loadAnnotations(store, dataset), storedScorers(store, dataset)];
    const settings = engineSettings(store, dataset.id);
    const isPlain = need === 'labels' && annotations.givenBy !== NONE && !hasEvidenceIn(annotations, scorers);
    return createRanker(annotations, isPlain ? { ...settings, strategy: 'qbc' } : settings, scorers);
  });

/** A fit from a cold start, which depends only on what is stored. */
export const rankStored = (
  store: Store,
  dataset: DatasetRecord,
  need: 'queue' | 'labels',
  decisions = store.actions.decisions(dataset.id),
): NamedRanking => ({
  ...storedRanker(store, dataset, need)(labelsByItem(decisions)),
  // It would keep all the engine's tables in memory.
  clueFor: undefined,
});

/** What the items are called and say, and the imported labels. */
export function itemWords(store: Store, { id }: DatasetRecord): Pick<Dataset, 'ids' | 'texts' | 'labels'> {
  const [ids, texts] = [store.items.column(id, 'name'), store.items.column(id, 'text')];
  return { ids, texts, labels: store.datasets.labels(id) };
}

/** The imported labels, and those that reviewers have added. */
export const knownLabels = (store: Store, dataset: DatasetRecord): string[] => [
  ...new Set([...store.datasets.labels(dataset.id), ...ledgerOf(store, dataset).labels()]),
];

/** What an answer or a file may call the labels: their present names, and their earlier ones. */
export const vocabularyOf = (store: Store, dataset: DatasetRecord): Required<Vocabulary> => ({
  labels: [
    ...new Set([
      ...knownLabels(store, dataset),
      ...store.labelNames.all(dataset.id).map(({ label }) => label),
    ]),
  ],
  nameOf: store.labelNames.namer(dataset.id),
});
