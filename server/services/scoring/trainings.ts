import { rmSync } from 'node:fs';
import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import type { TrainingRecord } from '../../../db/trainings.ts';
import { UserError } from '../../../shared/errors.ts';
import { reasonOf } from '../../../shared/faults.ts';
import type { CommitteeOverview, ScorerStatus, TrainingSettings } from '../../../shared/scorers.ts';
import { Shelf } from '../../scorers/shelf.ts';
import { labelsToLearn } from '../ranking.ts';
import { datasetById, labelsByItem, loadAnnotations } from '../stored-datasets.ts';
import { overviewOf, trainCommittee, type TrainingContext } from './committee.ts';
import { storedMaterial, weightsFolder } from './stored-committees.ts';

const HEARTBEAT_MS = 500;

function isAlive(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch {
    return false;
  }
}

const isAbandoned = ({ state, processId }: TrainingRecord): boolean =>
  state === 'running' && !isAlive(processId);

export const countAbandoned = (store: Store): number => store.trainings.running().filter(isAbandoned).length;

/** Records a training of this process on the current labels, decisions included. `runTraining` then does it. */
export function beginTraining(store: Store, dataset: DatasetRecord, settings: TrainingSettings): number {
  const [latestAction, decisions] = store.db.read(
    () => [store.actions.latestId(dataset.id), store.actions.decisions(dataset.id)] as const,
  );
  const labels = labelsToLearn(loadAnnotations(store, dataset), labelsByItem(decisions));
  return store.db.write(() => {
    const latest = store.trainings.latest(dataset.id);
    if (latest && isAbandoned(latest)) store.trainings.end(latest.id, 'cancelled');
    else if (latest?.state === 'running')
      throw new UserError(
        'Scorers are being trained on this dataset already. Wait for them, or cancel.',
        'conflict',
      );
    const id = store.trainings.add(dataset.id, settings, process.pid, latestAction, Date.now());
    store.trainings.putPart(id, 'labels', labels);
    return id;
  });
}

/** For a server that is starting: takes over the trainings whose process is gone. In a container, that had this id. */
export const claimAbandoned = (store: Store): number[] =>
  store.db.write(() =>
    store.trainings
      .running()
      .filter((training) => isAbandoned(training) || training.processId === process.pid)
      .map(({ id }) => (store.trainings.claim(id, process.pid), id)),
  );

export function cancelTraining(store: Store, datasetId: number): void {
  const latest = store.trainings.latest(datasetId);
  if (latest) store.trainings.end(latest.id, 'cancelled');
}

/** Trains, and stores the committee in place of the last. Any process can cancel it, and then it returns nothing. */
export async function runTraining(
  store: Store,
  id: number,
  onProgress?: TrainingContext['onProgress'],
): Promise<CommitteeOverview | undefined> {
  const training = store.trainings.byId(id);
  if (training?.state !== 'running') return undefined;
  const dataset = datasetById(store, training.datasetId);
  const shelf = weightsFolder(store, dataset.id);
  const cancellation = new AbortController();
  let progress = { done: training.done };
  const heartbeat = setInterval(() => {
    try {
      if (store.trainings.byId(id)?.state === 'running') store.trainings.advance(id, progress);
      else cancellation.abort();
    } catch {
      // A lock or a full disk may be gone by the time that there is a result to store.
    }
  }, HEARTBEAT_MS);
  try {
    const committee = await trainCommittee(storedMaterial(store, dataset, training), training.settings, {
      dataFolder: store.folder,
      shelf,
      signal: cancellation.signal,
      onProgress(latest) {
        progress = latest;
        onProgress?.(latest);
      },
    });
    const overview = overviewOf(committee);
    store.trainings.putPart(id, 'committee', committee);
    if (!store.trainings.end(id, 'done', { overview })) return undefined;
    store.trainings.removeBefore(dataset.id, id);
    new Shelf(shelf).removeUnusedSince(training.startedAt);
    return overview;
  } catch (error) {
    if (store.trainings.end(id, 'failed', { problem: reasonOf(error) })) throw error;
    return undefined;
  } finally {
    clearInterval(heartbeat);
    // Weights may have been written after the dataset's deletion removed the others.
    if (!store.datasets.byId(dataset.id)) rmSync(shelf, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function scorerStatus(store: Store, datasetId: number): ScorerStatus {
  const [latest, finished] = [store.trainings.latest(datasetId), store.trainings.latestDone(datasetId)];
  const wasInterrupted = latest !== undefined && isAbandoned(latest);
  return {
    progress:
      latest?.state === 'running' && !wasInterrupted
        ? { done: latest.done, secondsLeft: latest.secondsLeft ?? undefined }
        : undefined,
    problem: wasInterrupted
      ? 'The last training was interrupted. Train again to go on from there.'
      : (latest?.problem ?? undefined),
    trained: finished?.overview
      ? {
          ...finished.overview,
          settings: finished.settings,
          decisionsSince: store.actions.decisionsAfter(datasetId, finished.latestAction),
        }
      : undefined,
  };
}
