import type { AnnotatorDetail, AnnotatorList, AnnotatorsQuery } from '../../../shared/schemas/annotators.ts';
import type { Dashboard } from '../../../shared/schemas/dashboard.ts';
import type { WorkerPool } from '../../jobs/worker-pool.ts';
import type { DeskParts } from '../desk.ts';
import type { WorkerTasks } from '../worker.ts';

interface Parts extends DeskParts {
  /** One thread, so that onlookers never take more than a core, and its last results are there for the next call. */
  worker: WorkerPool<WorkerTasks>;
}

/** While a team is at work the fit never quite catches up, and one that lags will do. */
const PATIENCE_MS = 500;

/** The running server's use cases for looking at a dataset. */
export class InsightDesk {
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  dashboard(datasetId: number): Promise<Dashboard> {
    return this.parts.worker.run('dashboard', datasetId);
  }

  annotators(datasetId: number, query: AnnotatorsQuery): Promise<AnnotatorList> {
    return this.parts.worker.run('annotators', datasetId, query);
  }

  async annotator(datasetId: number, name: string): Promise<AnnotatorDetail> {
    const { current, labels } = (await this.parts.recentFit(datasetId, PATIENCE_MS)).ranking;
    return this.parts.worker.run('annotator', datasetId, name, { current, labels });
  }

  close(): Promise<void> {
    return this.parts.worker.close();
  }
}
