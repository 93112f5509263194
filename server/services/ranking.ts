import { isTokenTask, NONE, type Annotations } from '../../shared/dataset.ts';
import { UserError } from '../../shared/errors.ts';
import { DEFAULT_SEED, DEFAULT_STRATEGY, type StrategyName } from '../../shared/strategies.ts';
import { votesOf } from '../core/pick-votes.ts';
import { rankItems, sourceOf, type Ranking } from '../core/ranking.ts';
import { STRATEGIES } from '../core/strategies/index.ts';
import { csvChunks, probabilityCell } from '../formats/csv-writer.ts';
import { Codes, naturallySorted } from '../formats/names.ts';
import { longSteps, reportingRows } from './long-steps.ts';
import type { Scorers } from './scoring/evidence.ts';

export interface EngineSettings {
  strategy: StrategyName;
  seed: number;
}

export const DEFAULT_ENGINE: EngineSettings = { strategy: DEFAULT_STRATEGY, seed: DEFAULT_SEED };

/** A ranking with the names of its label codes: the imported labels, then those that only reviewers used. */
export interface NamedRanking extends Ranking {
  labels: string[];
  scorers?: Scorers;
  /** False where one annotator is all there is to go on, so that probabilities mean nothing. */
  hasEvidence: boolean;
}

/** Takes every decision so far, by item. Later calls are faster than the first. */
export type Ranker = (decisions: ReadonlyMap<number, string>) => NamedRanking;

export const NEEDS_SCORERS =
  'The trust strategy needs scorers. Train them first: on the dataset’s page, with "goldpan train", or with --scorers default. Your own embeddings do as well, but probabilities alone give no Trust Score.';

export const hasTrustScores = (scorers: Scorers | undefined): boolean =>
  scorers?.trust.some((score) => score > 0) ?? false;

export const hasEvidenceIn = ({ votes }: Pick<Annotations, 'votes'>, scorers: Scorers | undefined): boolean =>
  votes.annotatorCount > 1 || scorers !== undefined;

export function createRanker(
  { votes, labels, givenBy, task, texts, groups, accepted = new Map() }: Annotations,
  { strategy, seed }: EngineSettings,
  scorers?: Scorers,
): Ranker {
  if (strategy === 'trust' && !hasTrustScores(scorers)) throw new UserError(NEEDS_SCORERS);
  const assess = STRATEGIES[strategy](seed);
  const given = votesOf(votes, givenBy);
  const known = new Codes(scorers?.labels ?? labels);
  const replaced = new Map([...accepted.keys()].map((item) => [item, given[item]]));
  for (const [item, label] of accepted) given[item] = known.add(label);
  const hasEvidence = hasEvidenceIn({ votes }, scorers);
  return (decisions) => {
    const codes = new Codes([...known.names, ...naturallySorted([...new Set(decisions.values())])]);
    const decided = new Int32Array(votes.itemCount).fill(NONE);
    for (const [item, label] of decisions) decided[item] = codes.add(label);
    const words = {
      isTokens: isTokenTask(task),
      texts,
      groups,
      bioLabels: task === 'bio' ? codes.names : undefined,
    };
    const evidence = {
      words,
      votes: { ...votes, labelCount: codes.names.length },
      given,
      givenBy,
      decided,
      scorers,
      onProgress: (done: number) => void longSteps.emit('progress', done, 'fitting'),
    };
    return { ...rankItems(assess, evidence), labels: codes.names, scorers, hasEvidence, accepted: replaced };
  };
}

export const labelName = ({ labels }: NamedRanking, code: number): string | null =>
  code === NONE ? null : labels[code];

/** The current labels as they are without scorers, which must not learn from their own grades. */
export function labelsToLearn(
  annotations: Annotations,
  decisions: ReadonlyMap<number, string> = new Map(),
): (string | null)[] {
  const ranking = createRanker({ ...annotations, accepted: undefined }, DEFAULT_ENGINE)(decisions);
  return Array.from(ranking.current, (code) => labelName(ranking, code));
}

/** The CSV that `rank` and `round` print, with each item's text if `textOf` is passed. */
export function queueCsv(
  ranking: NamedRanking,
  items: Int32Array,
  ids: string[],
  textOf?: (item: number) => string,
): Iterable<string> {
  const header = ['item', 'label', 'p_wrong', 'source', 'suggestion', ...(textOf ? ['text'] : [])];
  const rowAt = (position: number) => {
    const item = items[position];
    return [
      ids[item],
      labelName(ranking, ranking.current[item]) ?? '',
      probabilityCell(ranking.pWrong[item]),
      sourceOf(ranking, item) ?? '',
      labelName(ranking, ranking.suggestion[item]) ?? '',
      ...(textOf ? [textOf(item)] : []),
    ];
  };
  return csvChunks(header, items.length, reportingRows(items.length, rowAt));
}
