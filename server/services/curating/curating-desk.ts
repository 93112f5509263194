import type { LeaveOutRequest } from '../../../shared/schemas/annotators.ts';
import type { NamedLabel, RenameRequest } from '../../../shared/schemas/settings.ts';
import type { DeskParts } from '../desk.ts';
import { hideDataset } from './deleting.ts';

/** The running server's use cases for changing a dataset as a whole. */
export class CuratingDesk {
  private readonly parts: DeskParts;
  private readonly lastRevision = new Map<number, Promise<void>>();

  constructor(parts: DeskParts) {
    this.parts = parts;
  }

  /** Each makes an edition from the one before, so they take turns. */
  private async revise(datasetId: number, work: () => Promise<void>): Promise<void> {
    const revision = this.lastRevision.get(datasetId)?.then(work, work) ?? work();
    this.lastRevision.set(datasetId, revision);
    try {
      await revision;
    } finally {
      if (this.lastRevision.get(datasetId) === revision) this.lastRevision.delete(datasetId);
    }
    void this.parts.announce(datasetId);
  }

  labels(datasetId: number): Promise<NamedLabel[]> {
    return this.parts.fileWorkers.run('labels', datasetId);
  }

  renameLabel(datasetId: number, { from, to }: RenameRequest): Promise<void> {
    return this.revise(datasetId, () => this.parts.fileWorkers.run('renameLabel', datasetId, from, to));
  }

  restoreLabel(datasetId: number, label: string): Promise<void> {
    return this.revise(datasetId, () => this.parts.fileWorkers.run('restoreLabel', datasetId, label));
  }

  setLeftOut(datasetId: number, request: LeaveOutRequest): Promise<void> {
    return this.revise(datasetId, () => this.parts.fileWorkers.run('setLeftOut', datasetId, request));
  }

  /** Open pages are told at once. It resolves when all of the dataset is gone. */
  async delete(datasetId: number, typedName: string): Promise<void> {
    hideDataset(this.parts.store, datasetId, typedName);
    void this.parts.announce(datasetId);
    await this.parts.fileWorkers.run('removeLeftovers');
  }
}
