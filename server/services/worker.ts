import { workerData } from 'node:worker_threads';
import { openStore } from '../../db/store.ts';
import type {
  ExportOptions,
  ImportRequest,
  PreviewRequest,
  SimulationRequest,
  UploadedFile,
} from '../../shared/requests.ts';
import type { TrainingSettings } from '../../shared/scorers.ts';
import { servePool } from '../jobs/serve-pool.ts';
import { curatingTasks } from './curating/tasks.ts';
import { exportDataset } from './exporting/index.ts';
import { datasetFitter } from './fitting.ts';
import { additionTo, availableName, storeAddition, storeDataset } from './importing.ts';
import { insightTasks } from './insight/tasks.ts';
import { itemTasks } from './items/item-tasks.ts';
import { previewFiles } from './previewing.ts';
import { launchAudit } from './quality/audits.ts';
import { compareStrategies } from './quality/comparison.ts';
import { readFiles } from './reading.ts';
import { importSample } from './sample/import-sample.ts';
import { gradeWithStored, storedReport } from './scoring/stored-committees.ts';
import { beginTraining, runTraining } from './scoring/trainings.ts';
import { ScratchFiles } from './scratch-files.ts';
import { datasetById } from './stored-datasets.ts';

// The entry point of the server's worker threads. Each has its own connection to the database.
const store = openStore(workerData as string);
const scratch = new ScratchFiles(store.folder);

function toRead({ files, task, mergeLabels, classNames }: PreviewRequest) {
  return {
    inputs: files.map((file) => scratch.inputFile(file)),
    settings: { task, mergeLabels, classNames },
  };
}

function toAdd(datasetId: number, request: PreviewRequest) {
  const { inputs, settings } = toRead(request);
  return additionTo(store, datasetId, inputs, settings);
}

/** Reading takes about this share of an import's time, and storing the rest. */
const READING = 0.7;
const reporter = (progress: Float64Array, from: number, to: number) => (done: number) =>
  void (progress[0] = from + done * (to - from));

async function removeUploads({ files }: PreviewRequest): Promise<void> {
  for (const { upload } of files) await scratch.remove(upload);
}

const tasks = {
  fit: datasetFitter(store),
  ...curatingTasks(store),
  ...insightTasks(store),
  ...itemTasks(store),

  async preview(request: PreviewRequest, datasetId?: number) {
    const { inputs, settings } = datasetId === undefined ? toRead(request) : toAdd(datasetId, request);
    const preview = await previewFiles(inputs, settings);
    const [stored, added] = [
      preview.files.slice(0, -request.files.length),
      preview.files.slice(-request.files.length),
    ];
    return {
      ...preview,
      files: added,
      problem: stored.find(({ problem }) => problem)?.problem ?? preview.problem,
    };
  },

  /** `progress` is shared with the main thread. */
  async import(request: ImportRequest, progress: Float64Array) {
    const name = availableName(store, request.name);
    const { inputs, settings } = toRead(request);
    const read = await readFiles(inputs, { ...settings, onProgress: reporter(progress, 0, READING) });
    const id = await storeDataset(store, name, read, { onProgress: reporter(progress, READING, 1) });
    await removeUploads(request);
    return id;
  },

  async add(datasetId: number, request: PreviewRequest, progress: Float64Array) {
    const { dataset, inputs, settings } = toAdd(datasetId, request);
    const read = await readFiles(inputs, { ...settings, onProgress: reporter(progress, 0, READING) });
    await storeAddition(store, dataset, read, reporter(progress, READING, 1));
    await removeUploads(request);
  },

  importSample: () => importSample(store),

  async export(datasetId: number, options: ExportOptions) {
    const { fileName, chunks } = await exportDataset(store, datasetId, options);
    return { fileName, scratchId: await scratch.write(chunks) };
  },

  beginTraining: (datasetId: number, settings: TrainingSettings) =>
    beginTraining(store, datasetById(store, datasetId), settings),

  train: (trainingId: number) => runTraining(store, trainingId),

  audit: (datasetId: number, size: number) => launchAudit(store, datasetById(store, datasetId), size),

  async simulate(datasetId: number, request: SimulationRequest) {
    try {
      return await compareStrategies(
        store,
        datasetById(store, datasetId),
        scratch.inputFile(request.gold),
        request,
      );
    } finally {
      await scratch.remove(request.gold.upload);
    }
  },

  report: (datasetId: number) => storedReport(store, datasetById(store, datasetId)),

  async grade(datasetId: number, file: UploadedFile) {
    const dataset = datasetById(store, datasetId);
    const { csv, ...rest } = await gradeWithStored(store, dataset, scratch.inputFile(file), dataset.policy);
    await scratch.remove(file.upload);
    return { csv: [...csv].join(''), ...rest };
  },
};

export type WorkerTasks = typeof tasks;
export const handler = servePool(tasks);
