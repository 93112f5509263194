import type { Annotations } from '../../shared/dataset.ts';
import type { Simulation, SimulationStep } from '../../shared/simulation.ts';
import { spanF1, spansIn } from '../../shared/spans.ts';
import { auditInterval } from '../core/audit.ts';
import { seededRandom, type Random } from '../core/random.ts';
import { drawFrom } from './quality/audits.ts';
import { labelName, type NamedRanking, type Ranker } from './ranking.ts';

export interface SimulationSettings {
  budget: number;
  /** Checks between two fits. */
  batch: number;
  seed: number;
  /** How often the reviewer is right. Otherwise any other label is given. */
  reviewerAccuracy?: number;
  /** The size of an audit at the end. */
  audit?: number;
  onProgress?: (done: number) => void;
}

type Gold = ReadonlyMap<number, string>;
type Reviewer = (item: number) => string;

const TABLE_ROWS = 10;

export function simulatedReviewer(gold: Gold, labels: string[], accuracy: number, random: Random): Reviewer {
  return (item) => {
    const right = gold.get(item) ?? '';
    if (random() < accuracy) return right;
    const others = labels.filter((label) => label !== right);
    return others.at(Math.floor(random() * others.length)) ?? right;
  };
}

/** As in a real audit, an answer that differs is given again before it counts. */
export function simulateAudit(
  ranking: NamedRanking,
  items: number[],
  size: number,
  answer: Reviewer,
  random: Random,
) {
  const differs = (item: number) => answer(item) !== labelName(ranking, ranking.current[item]);
  const strata = drawFrom(ranking, items, size, random).map(({ size: stratumSize, drawn }) => ({
    size: stratumSize,
    checked: drawn.length,
    errors: drawn.filter((item) => differs(item) && differs(item)).length,
    skipped: 0,
  }));
  const sum = (part: 'checked' | 'errors') => strata.reduce((total, stratum) => total + stratum[part], 0);
  return { ...auditInterval(strata), checks: sum('checked'), errors: sum('errors') };
}

function spanScorer(
  { task, groups }: Annotations,
  gold: Gold,
): ((ranking: NamedRanking) => number) | undefined {
  if (task !== 'bio') return undefined;
  const spansBy = (labelOf: (item: number) => string | null | undefined) =>
    spansIn(
      groups.map((_, item) => (gold.has(item) && labelOf(item)) || 'O'),
      (item) => groups[item - 1] !== groups[item],
    );
  const right = spansBy((item) => gold.get(item));
  return (ranking) =>
    spanF1(
      spansBy((item) => labelName(ranking, ranking.current[item])),
      right,
    );
}

/**
 * Plays a reviewer who answers from `gold`. Only items with a gold label are checked and counted,
 * and the ranker sees a gold label only once it has been given as an answer.
 */
export function simulate(
  dataset: Annotations,
  rank: Ranker,
  gold: Gold,
  reviewed: Gold,
  settings: SimulationSettings,
): Simulation {
  const { budget, batch, reviewerAccuracy = 1, audit } = settings;
  // The strategies draw from the seed too, and the reviewer's slips must not follow their draws.
  const random = seededRandom(~settings.seed);
  const answer = simulatedReviewer(gold, dataset.labels, reviewerAccuracy, random);
  const scoreSpans = spanScorer(dataset, gold);
  const decisions = new Map(reviewed);
  const isWrong = (ranking: NamedRanking, item: number) =>
    labelName(ranking, ranking.current[item]) !== gold.get(item);
  const goldItems = [...gold.keys()].sort((a, b) => a - b);
  const countErrors = (ranking: NamedRanking) => goldItems.filter((item) => isWrong(ranking, item)).length;

  let ranking = rank(decisions);
  const errorsAtStart = countErrors(ranking);
  let [checks, errorsFound] = [0, 0];
  const measure = (): SimulationStep => {
    const errorsLeft = countErrors(ranking);
    return {
      checks,
      errorsFound,
      errorsLeft,
      precision: checks > 0 ? errorsFound / checks : null,
      recall: errorsAtStart > 0 ? errorsFound / errorsAtStart : null,
      accuracy: 1 - errorsLeft / gold.size,
      spanF1: scoreSpans?.(ranking),
    };
  };

  const steps = [measure()];
  const possible = Math.min(budget, goldItems.filter((item) => !reviewed.has(item)).length);
  const tableRowOf = (checkCount: number) => Math.floor((checkCount * TABLE_ROWS) / possible);
  while (checks < possible) {
    const batchEnd = Math.min(checks + batch, possible);
    const rowBefore = tableRowOf(checks);
    for (let position = 0; checks < batchEnd; position++) {
      const item = ranking.order[position];
      if (!gold.has(item)) continue;
      errorsFound += Number(isWrong(ranking, item));
      decisions.set(item, answer(item));
      checks++;
    }
    ranking = rank(decisions);
    settings.onProgress?.(checks / possible);
    if (tableRowOf(checks) > rowBefore) steps.push(measure());
  }
  return {
    ...steps[steps.length - 1],
    goldItems: gold.size,
    errorsAtStart,
    steps,
    audit: audit === undefined ? undefined : simulateAudit(ranking, goldItems, audit, answer, random),
  };
}
