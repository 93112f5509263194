import { randomUUID } from 'node:crypto';
import type { DatasetRecord } from '../../db/datasets.ts';
import type { Store } from '../../db/store.ts';
import { foundError, isOpen } from '../../shared/api.ts';
import type { LabelFile } from '../formats/label-file.ts';
import { answeredIn, auditChecks } from './quality/audit-state.ts';
import { labelName } from './ranking.ts';
import { ledgerOf } from './review/ledger.ts';
import { latestRound, poolOf } from './rounds.ts';
import { rankStored } from './stored-datasets.ts';

export interface AppliedDecisions {
  stored: number;
  errorsFound: number;
  /** Rows that only repeat an item's standing decision. */
  repeated: number;
  /** Rows that replace a person's different decision, or settle a conflict. */
  overruled: number;
}

/** Stores a script's decisions, all or none. They count toward the open round, or toward an audit that asks for them. */
export function applyDecisions(
  store: Store,
  dataset: DatasetRecord,
  { labels, notes }: Pick<LabelFile, 'labels' | 'notes'>,
): AppliedDecisions {
  const ranking = rankStored(store, dataset, 'labels');
  return store.db.write(() => {
    const latest = latestRound(store, dataset);
    const round = isOpen(latest) && !latest?.isPaused ? latest : undefined;
    const pool = round && poolOf(store, round);
    const asked = round?.strategy === 'audit' ? answeredIn(auditChecks(store, round.id), labels) : undefined;
    const { conflicts } = ledgerOf(store, dataset);
    const applied = { stored: 0, errorsFound: 0, repeated: 0, overruled: 0 };
    for (const [item, label] of labels) {
      const standing = store.actions.decisionOn(dataset.id, item);
      const note = notes.get(item);
      if (note && !store.notes.on(dataset.id, item).some(({ text }) => text === note))
        store.notes.add(
          { requestId: randomUUID(), datasetId: dataset.id, item, userId: null, text: note, isFlag: false },
          Date.now(),
        );
      if (standing?.label === label && !conflicts.has(item) && !asked?.has(item)) {
        applied.repeated++;
        continue;
      }
      const earlierLabel = standing ? standing.earlierLabel : labelName(ranking, ranking.current[item]);
      const isRuling = standing !== undefined && (standing.userId !== null || conflicts.has(item));
      const isAsked = asked ? asked.has(item) : !isRuling && (pool?.has(item) ?? true);
      const roundId = round && isAsked ? round.id : null;
      applied.overruled += Number(isRuling && (standing.label !== label || conflicts.has(item)));
      store.actions.append(
        {
          requestId: randomUUID(),
          datasetId: dataset.id,
          roundId,
          userId: null,
          kind: 'decide',
          item,
          label,
          earlierLabel,
        },
        Date.now(),
      );
      applied.stored++;
      applied.errorsFound += Number(foundError({ label, earlierLabel }));
    }
    return applied;
  });
}
