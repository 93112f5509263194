import type { DatasetRecord } from '../../db/datasets.ts';
import type { Store } from '../../db/store.ts';
import {
  foundError,
  type DatasetListing,
  type DatasetStatus,
  type RoundProgress,
  type User,
} from '../../shared/api.ts';
import type { ReviewerListing } from '../../shared/schemas/datasets.ts';
import { mayReview } from './accounts.ts';
import { latestAudit } from './quality/audits.ts';
import { disputedItems } from './review/disputes.ts';
import { ledgerOf } from './review/ledger.ts';
import { recentVerdicts } from './review/queue.ts';
import { latestRound, roundProgress } from './rounds.ts';
import { scorerStatus } from './scoring/trainings.ts';
import { originalFiles } from './stored-files.ts';
import { findingsIn, runningTotals } from './yield-curve.ts';

const RECENT_CHECKS = 50;

function listingOf(store: Store, dataset: DatasetRecord, round: RoundProgress | undefined): DatasetListing {
  const { id, name, note, createdAt, summary } = dataset;
  return {
    id,
    name,
    note,
    createdAt,
    summary,
    reviewed: ledgerOf(store, dataset).decided.size,
    latestRound: round,
  };
}

export function listingsFor(store: Store, user: User): DatasetListing[] | ReviewerListing[] {
  const datasets = store.datasets.all().filter(({ id }) => mayReview(store, user, id));
  return user.role === 'admin'
    ? datasets.map((dataset) => listingOf(store, dataset, latestRound(store, dataset)))
    : datasets.map((dataset) => ({
        id: dataset.id,
        name: dataset.name,
        latestRound: latestRound(store, dataset),
      }));
}

export function statusOf(store: Store, dataset: DatasetRecord): DatasetStatus {
  const rounds = store.rounds.ofDataset(dataset.id).map((each) => roundProgress(store, dataset, each));
  const round = rounds.at(-1);
  const lastChecked = rounds.findLast(({ strategy, checks }) => strategy !== 'audit' && checks > 0);
  const findings = lastChecked ? findingsIn(store, lastChecked) : [];
  const lately = findings.slice(-RECENT_CHECKS);
  const curve =
    round && round.strategy !== 'audit' ? runningTotals(round.id === lastChecked?.id ? findings : []) : [];
  return {
    ...listingOf(store, dataset, round),
    corrected: store.actions.decisions(dataset.id).filter(foundError).length,
    conflicts: ledgerOf(store, dataset).conflicts.size,
    disputes: disputedItems(store, dataset).length,
    rounds,
    recentYield: { checks: lately.length, errorsFound: lately.filter(Boolean).length },
    audit: latestAudit(store, dataset),
    acceptances: store.acceptances.standing(dataset.id),
    yieldCurve: curve.map(({ checks, errorsFound }) => [checks, errorsFound]),
    recent: recentVerdicts(store, round),
    scorers: scorerStatus(store, dataset.id),
    originalFiles: originalFiles(store, dataset),
  };
}
