import type { Store } from '../../../db/store.ts';
import { NONE, type AllVotes } from '../../../shared/dataset.ts';
import { UserError } from '../../../shared/errors.ts';
import type {
  AnnotatorDetail,
  AnnotatorList,
  AnnotatorRow,
  AnnotatorsQuery,
} from '../../../shared/schemas/annotators.ts';
import { quoted } from '../../../shared/wording.ts';
import { votesOf } from '../../core/pick-votes.ts';
import { judgeAnnotators, type JudgedAnnotator } from '../../core/reliability/judge-annotators.ts';
import { Codes } from '../../formats/names.ts';
import type { NamedRanking } from '../ranking.ts';
import { datasetById, loadVotes } from '../stored-datasets.ts';
import { countLabelPairs } from './label-pairs.ts';

const PAGE_SIZE = 50;

/** Every annotator of an edition, left out or not, as judged after one action. */
export interface Crowd {
  edition: number;
  latestAction: number;
  all: AllVotes;
  labels: string[];
  judged: JudgedAnnotator[];
  rows: AnnotatorRow[];
}

/** Keeps whatever of the `last` still holds. */
export function crowdOf(store: Store, datasetId: number, last?: Crowd): Crowd {
  const { edition, summary } = datasetById(store, datasetId);
  const latestAction = store.actions.latestId(datasetId);
  const kept = last?.edition === edition ? last : undefined;
  if (kept?.latestAction === latestAction) return kept;

  const all =
    kept?.all ??
    (store.editions.part(datasetId, 'allVotes') as AllVotes | undefined) ??
    loadVotes(store, datasetId);
  const codes = new Codes(summary.labels);
  const decided = new Int32Array(summary.items).fill(NONE);
  for (const { item, label } of store.actions.decisions(datasetId)) decided[item] = codes.add(label);
  const leftOut = new Set(summary.leftOut);
  const judged = judgeAnnotators(all.votes, decided, (code) => !leftOut.has(all.annotators[code]));
  const rows = judged.map(({ copies, ...figures }, code) => ({
    name: all.annotators[code],
    ...figures,
    isGiven: code === all.givenBy,
    isLeftOut: leftOut.has(all.annotators[code]),
    isCopy: copies.length > 0,
  }));
  return { edition, latestAction, all, labels: summary.labels, judged, rows };
}

const FILTERS: Record<AnnotatorsQuery['only'], (row: AnnotatorRow) => boolean> = {
  all: () => true,
  guessers: (row) => row.isGuesser,
  copies: (row) => row.isCopy,
  leftOut: (row) => row.isLeftOut,
};

/** Rising. The rows are in the order of their names to begin with, and the unjudged come last. */
const SORT_KEYS: Record<AnnotatorsQuery['sort'], (row: AnnotatorRow) => number> = {
  votes: (row) => -row.votes,
  best: (row) => -(row.competence?.low ?? -2),
  worst: (row) => row.competence?.high ?? 2,
  name: () => 0,
};

export function listAnnotators(
  { rows }: Crowd,
  { search, only, sort, ...query }: AnnotatorsQuery,
): AnnotatorList {
  const [keyOf, wanted] = [SORT_KEYS[sort], search.trim().toLowerCase()];
  const matching = rows
    .filter((row) => FILTERS[only](row) && row.name.toLowerCase().includes(wanted))
    .sort((a, b) => keyOf(a) - keyOf(b));
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
  const page = Math.min(query.page, pages);
  const count = (name: keyof typeof FILTERS) => rows.filter(FILTERS[name]).length;
  return {
    counts: {
      all: rows.length,
      guessers: count('guessers'),
      copies: count('copies'),
      leftOut: count('leftOut'),
    },
    page,
    pages,
    annotators: matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
  };
}

export type CurrentLabels = Pick<NamedRanking, 'current' | 'labels'>;

export function describeAnnotator(
  { all, labels, judged, rows }: Crowd,
  name: string,
  now: CurrentLabels,
): AnnotatorDetail {
  const code = all.annotators.indexOf(name);
  if (code === NONE) throw new UserError(`The dataset has no annotator ${quoted(name)}.`, 'not-found');
  const voted = votesOf(all.votes, code);
  const pairs: [string, string][] = [];
  now.current.forEach((current, item) => {
    if (current !== NONE && voted[item] !== NONE) pairs.push([now.labels[current], labels[voted[item]]]);
  });
  const copies = judged[code].copies.map(({ annotators: [a, b], ...figures }) => {
    const other = rows[a === code ? b : a];
    return { name: other.name, isLeftOut: other.isLeftOut, ...figures };
  });
  return { ...rows[code], confusion: countLabelPairs(pairs), copies };
}
