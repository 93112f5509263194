import type { ChangeList } from '../../shared/api.ts';
import type { AcceptRequest, ChangesQuery, SimulationRequest } from '../../shared/requests.ts';
import type { Comparison } from '../../shared/simulation.ts';
import { queryOf, request, requestJson } from '../lib/http.ts';

export const qualityApi = {
  audit: (dataset: number, size: number) => request('POST', `/datasets/${dataset}/audits`, { size }),
  changes: (dataset: number, query: ChangesQuery) =>
    requestJson<ChangeList>('GET', `/datasets/${dataset}/changes?${queryOf(query)}`),
  accept: (dataset: number, which: AcceptRequest) =>
    request('POST', `/datasets/${dataset}/acceptances`, which),
  undoAcceptance: (dataset: number, id: number) =>
    request('DELETE', `/datasets/${dataset}/acceptances/${id}`),
  simulate: (dataset: number, settings: SimulationRequest) =>
    requestJson<Comparison>('POST', `/datasets/${dataset}/simulations`, settings),
};
