import { setTimeout } from 'node:timers/promises';
import { reasonOf } from '../../../shared/faults.ts';
import type { GradedFile, GradingPolicy, QuestionReport } from '../../../shared/grading.ts';
import type { UploadedFile } from '../../../shared/requests.ts';
import type { TrainingSettings } from '../../../shared/scorers.ts';
import type { WorkerPool } from '../../jobs/worker-pool.ts';
import type { DeskParts } from '../desk.ts';
import { log } from '../log.ts';
import { datasetById } from '../stored-datasets.ts';
import type { WorkerTasks } from '../worker.ts';
import { encoderSource } from './committee.ts';
import { cancelTraining, claimAbandoned } from './trainings.ts';

interface Parts extends DeskParts {
  /** One thread, since one training keeps every core busy. */
  trainingWorker: WorkerPool<WorkerTasks>;
}

const RETRY_MS = 1000;

/** The running server's use cases for scorers. */
export class ScoringDesk {
  private readonly parts: Parts;
  private isClosed = false;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  private runInBackground(trainingId: number): void {
    if (this.isClosed) return;
    this.parts.trainingWorker.run('train', trainingId).catch((error: unknown) => {
      if (!this.isClosed) log.error({ error, training: trainingId }, 'training failed');
      return this.recordFailure(trainingId, reasonOf(error));
    });
  }

  /** The worker does this itself, unless it has crashed or the database takes nothing. */
  private async recordFailure(trainingId: number, problem: string): Promise<void> {
    const { store, announce } = this.parts;
    while (!this.isClosed) {
      try {
        const training = store.trainings.byId(trainingId);
        if (training && store.trainings.end(trainingId, 'failed', { problem }))
          void announce(training.datasetId);
        return;
      } catch {
        await setTimeout(RETRY_MS, undefined, { ref: false });
      }
    }
  }

  /** Goes on with the trainings that a stopped server or command left unfinished. */
  resume(): void {
    for (const trainingId of claimAbandoned(this.parts.store)) this.runInBackground(trainingId);
  }

  bytesToDownload(encoder: string): Promise<number> {
    return encoderSource(encoder, this.parts.store.folder).bytesToDownload();
  }

  async train(datasetId: number, settings: TrainingSettings): Promise<void> {
    this.runInBackground(await this.parts.fileWorkers.run('beginTraining', datasetId, settings));
    void this.parts.announce(datasetId);
  }

  cancel(datasetId: number): void {
    cancelTraining(this.parts.store, datasetById(this.parts.store, datasetId).id);
    void this.parts.announce(datasetId);
  }

  setPolicy(datasetId: number, policy: GradingPolicy): Promise<void> {
    this.parts.store.datasets.setPolicy(datasetById(this.parts.store, datasetId).id, policy);
    return this.parts.announce(datasetId);
  }

  report(datasetId: number): Promise<QuestionReport[]> {
    return this.parts.fileWorkers.run('report', datasetId);
  }

  grade(datasetId: number, file: UploadedFile): Promise<GradedFile> {
    return this.parts.fileWorkers.run('grade', datasetId, file);
  }

  /** A training that is cut off stays on record as running, to be resumed. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.parts.trainingWorker.close();
  }
}
