import type { GradedFile, GradingPolicy, QuestionReport } from '../../shared/grading.ts';
import type { TrainingRequest, UploadedFile } from '../../shared/requests.ts';
import { request, requestJson } from '../lib/http.ts';

export const scorersApi = {
  encoder: (name: string) =>
    requestJson<{ bytesToDownload: number }>('GET', `/encoder?name=${encodeURIComponent(name)}`),
  train: (dataset: number, settings: TrainingRequest) =>
    request('POST', `/datasets/${dataset}/training`, settings),
  cancelTraining: (dataset: number) => request('DELETE', `/datasets/${dataset}/training`),
  setPolicy: (dataset: number, policy: GradingPolicy) =>
    request('PUT', `/datasets/${dataset}/policy`, policy),
  report: (dataset: number) => requestJson<QuestionReport[]>('GET', `/datasets/${dataset}/report`),
  grade: (dataset: number, file: UploadedFile) =>
    requestJson<GradedFile>('POST', `/datasets/${dataset}/grades`, file),
};
