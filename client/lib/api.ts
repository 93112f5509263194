import type { DatasetListing, RoundProgress } from '../../shared/api.ts';
import type { ImportPreview } from '../../shared/imports.ts';
import type {
  ActionRequest,
  ExportOptions,
  ImportRequest,
  PreviewRequest,
  RoundRequest,
} from '../../shared/requests.ts';
import type { ActionOutcome } from '../../shared/schemas/review.ts';
import { queryOf, request, requestJson } from './http.ts';

/** An action that hangs for this long is sent again, which is harmless. */
const ACTION_TIMEOUT_MS = 8000;

export const api = {
  upload: (file: Blob) => requestJson<{ upload: string }>('POST', '/uploads', file),
  preview: (files: PreviewRequest, dataset?: number) =>
    requestJson<ImportPreview>(
      'POST',
      `${dataset === undefined ? '' : `/datasets/${dataset}`}/previews`,
      files,
    ),
  addFiles: (dataset: number, files: PreviewRequest) => request('POST', `/datasets/${dataset}/files`, files),
  importProgress: (upload: string) => requestJson<{ done: number }>('GET', `/uploads/${upload}/progress`),
  import: (files: ImportRequest) => requestJson<{ id: number }>('POST', '/datasets', files),
  importSample: () => requestJson<{ id: number }>('POST', '/datasets/sample'),
  datasets: () => requestJson<DatasetListing[]>('GET', '/datasets'),
  export: (dataset: number, options: ExportOptions) =>
    request('GET', `/datasets/${dataset}/export?${queryOf(options)}`),

  launchRound: (dataset: number, round: RoundRequest) =>
    requestJson<RoundProgress>('POST', `/datasets/${dataset}/rounds`, round),
  changeRound: (dataset: number, round: number, change: 'end' | 'pause' | 'resume') =>
    request('POST', `/datasets/${dataset}/rounds/${round}/${change}`),

  act: (dataset: number, action: ActionRequest) =>
    requestJson<ActionOutcome>(
      'POST',
      `/datasets/${dataset}/actions`,
      action,
      AbortSignal.timeout(ACTION_TIMEOUT_MS),
    ),
};
