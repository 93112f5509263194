import type { Store } from '../../../db/store.ts';
import type { LeaveOutRequest } from '../../../shared/schemas/annotators.ts';
import { removeLeftovers } from './deleting.ts';
import { listLabels, renameLabel, restoreLabel } from './labels.ts';
import { setLeftOut } from './leaving-out.ts';

/** What the curating desk has a worker thread do. */
export const curatingTasks = (store: Store) => ({
  labels: (datasetId: number) => store.db.read(() => listLabels(store, datasetId)),
  renameLabel: (datasetId: number, from: string, to: string) => renameLabel(store, datasetId, from, to),
  restoreLabel: (datasetId: number, label: string) => restoreLabel(store, datasetId, label),
  setLeftOut: (datasetId: number, request: LeaveOutRequest) => setLeftOut(store, datasetId, request),
  removeLeftovers: () => removeLeftovers(store),
});
