import { randomInt } from 'node:crypto';
import type { DatasetRecord } from '../../../db/datasets.ts';
import type { RoundRecord } from '../../../db/rounds.ts';
import type { Store } from '../../../db/store.ts';
import type { AuditResult } from '../../../shared/audit.ts';
import { NONE } from '../../../shared/dataset.ts';
import { auditInterval, drawAudit, type Stratum } from '../../core/audit.ts';
import { seededRandom, shuffled, type Random } from '../../core/random.ts';
import { whereSet } from '../../core/tally.ts';
import { fitInputs, type FitInputs } from '../fitting.ts';
import type { NamedRanking } from '../ranking.ts';
import { replaceRound } from '../rounds.ts';
import { rankStored } from '../stored-datasets.ts';
import { auditChecks, countIn, openChecks } from './audit-state.ts';

/** Reviewers err too, so their decisions are audited like any other label. */
const LEAST_RISK_ONCE_REVIEWED = 0.02;

export const drawFrom = (
  { pWrong, decided }: NamedRanking,
  items: number[],
  size: number,
  random: Random,
): Stratum[] =>
  drawAudit(
    items,
    (item) => Math.max(pWrong[item], decided[item] === NONE ? 0 : LEAST_RISK_ONCE_REVIEWED),
    size,
    random,
  );

/** Freezes the current labels of a random sample, and opens a round on it. */
export function launchAudit(
  store: Store,
  dataset: DatasetRecord,
  size: number,
  seed = randomInt(2 ** 32),
): void {
  const [inputs, ranking] = store.db.read(
    () => [fitInputs(store, dataset.id), rankStored(store, dataset, 'queue')] as const,
  );
  const labelled = whereSet(ranking.current);
  const random = seededRandom(seed);
  const drawn = drawFrom(ranking, labelled, size, random).flatMap(
    ({ size: stratumSize, drawn: items }, stratum) =>
      items.map((item) => ({ item, label: ranking.labels[ranking.current[item]], stratum, stratumSize })),
  );
  store.db.write(() => {
    const round = replaceRound(store, dataset, { strategy: 'audit', budget: drawn.length, seed });
    store.audits.add(round.id, inputs, shuffled(drawn, random));
  });
}

function isStale(store: Store, datasetId: number, roundId: number): boolean {
  const then = store.audits.inputs(roundId) as FitInputs;
  const now = { ...fitInputs(store, datasetId), latestAction: then.latestAction };
  return (
    JSON.stringify(now) !== JSON.stringify(then) ||
    store.actions.changedOutside(datasetId, roundId, then.latestAction)
  );
}

/** An audit that was ended early counts its open checks as skipped, so it can only be too wide. */
function resultOf(store: Store, dataset: DatasetRecord, round: RoundRecord): AuditResult | undefined {
  const checks = auditChecks(store, round.id);
  const open = openChecks(checks).length;
  if (open === checks.length || (open > 0 && round.endedAt === null)) return undefined;
  const counts = (part: typeof checks) => ({
    errors: countIn(part, 'wrong'),
    skipped: countIn(part, 'skipped', 'unasked', 'second look'),
  });
  const strata = [...new Set(checks.map(({ stratum }) => stratum))].map((stratum) => {
    const part = checks.filter((check) => check.stratum === stratum);
    return { size: part[0].stratumSize, checked: part.length, ...counts(part) };
  });
  return {
    ...auditInterval(strata),
    ...counts(checks),
    items: strata.reduce((sum, { size }) => sum + size, 0),
    checks: checks.length,
    slips: countIn(checks, 'slip'),
    launchedAt: round.launchedAt,
    isStale: isStale(store, dataset.id, round.id),
  };
}

/** The latest audit that has a result. */
export function latestAudit(store: Store, dataset: DatasetRecord): AuditResult | undefined {
  for (const round of store.rounds.ofDataset(dataset.id).reverse()) {
    const result = round.strategy === 'audit' && resultOf(store, dataset, round);
    if (result) return result;
  }
  return undefined;
}
