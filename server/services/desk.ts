import type { Store } from '../../db/store.ts';
import type { WorkerPool } from '../jobs/worker-pool.ts';
import type { Fit } from './fitting.ts';
import type { WorkerTasks } from './worker.ts';

/** What the workbench lends to each of its groups of use cases. */
export interface DeskParts {
  store: Store;
  fileWorkers: WorkerPool<WorkerTasks>;
  /** Tells watchers, and resolves once the dataset's fit is up to date. */
  announce: (datasetId: number, actingUser?: number) => Promise<void>;
  freshFit: (datasetId: number) => Promise<Fit>;
  /** A fresh one if it can come within `patienceMs`, and otherwise the latest. It waits longer only if there is none. */
  recentFit: (datasetId: number, patienceMs?: number) => Promise<Fit>;
  /** It may lag behind the decisions. */
  latestFit: (datasetId: number) => Fit | undefined;
}
