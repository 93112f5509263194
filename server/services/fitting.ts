import { isDeepStrictEqual } from 'node:util';
import type { DatasetRecord } from '../../db/datasets.ts';
import type { Store } from '../../db/store.ts';
import type { FitOverview } from '../../shared/api.ts';
import type { GradingPolicy } from '../../shared/grading.ts';
import { handingOver } from '../jobs/serve-pool.ts';
import { cluesForQueue, type CardClue } from './review/card-clue.ts';
import { annotatorsToShow, overviewOf, type ShownAnnotator } from './fit-overview.ts';
import type { Situation } from './quality/changes.ts';
import { createRanker, type EngineSettings, type Ranker } from './ranking.ts';
import { Recent } from './recent.ts';
import { twinIndexOf, type TwinIndex } from './review/twins.ts';
import {
  datasetById,
  engineSettings,
  labelsByItem,
  loadAnnotations,
  storedScorers,
} from './stored-datasets.ts';

/** What a fit has seen. It is stale once the database says otherwise. */
export interface FitInputs extends EngineSettings {
  training: number | undefined;
  policy: GradingPolicy;
  acceptances: number[];
  latestAction: number;
  edition: number;
}

export interface Fit extends Situation {
  inputs: FitInputs;
  overview: FitOverview;
  /** For the items near the top of the queue. */
  clues: Map<number, CardClue>;
  twins: TwinIndex;
}

/** How many datasets keep their fit in memory. */
export const DATASETS_KEPT = 8;

export function fitInputs(store: Store, datasetId: number): FitInputs {
  const { policy, edition } = datasetById(store, datasetId);
  return {
    ...engineSettings(store, datasetId),
    training: store.trainings.latestDone(datasetId)?.id,
    policy,
    acceptances: store.acceptances.standing(datasetId).map(({ id }) => id),
    latestAction: store.actions.latestId(datasetId),
    edition,
  };
}

export const haveSameEngine = (a: EngineSettings, b: EngineSettings): boolean =>
  a.strategy === b.strategy && a.seed === b.seed;

export const haveSameRanker = (a: FitInputs, b: FitInputs): boolean =>
  isDeepStrictEqual({ ...a, latestAction: 0 }, { ...b, latestAction: 0 });

interface WarmRanker {
  inputs: FitInputs;
  rank: Ranker;
  unreviewed?: Int32Array;
  shown: ShownAnnotator[];
  twins: TwinIndex;
}

function warmRanker(store: Store, dataset: DatasetRecord, inputs: FitInputs): WarmRanker {
  const annotations = loadAnnotations(store, dataset);
  const scorers = storedScorers(store, dataset);
  return {
    inputs,
    rank: createRanker(annotations, inputs, scorers),
    shown: annotatorsToShow(annotations, scorers),
    twins: twinIndexOf(annotations.texts),
  };
}

/** Makes the function that fits a dataset to its stored decisions, starting from its last fit. */
export function datasetFitter(store: Store): (datasetId: number) => Fit {
  const rankers = new Recent<number, WarmRanker>(DATASETS_KEPT);
  return (datasetId) => {
    const { inputs, decisions, ranker } = store.db.read(() => {
      const now = fitInputs(store, datasetId);
      const kept = rankers.peek(datasetId);
      return {
        inputs: now,
        decisions: store.actions.decisions(datasetId),
        ranker:
          kept && haveSameRanker(kept.inputs, now)
            ? kept
            : warmRanker(store, datasetById(store, datasetId), now),
      };
    });
    rankers.set(datasetId, ranker);
    if (decisions.length > 0) ranker.unreviewed ??= ranker.rank(new Map()).current;
    const ranking = ranker.rank(labelsByItem(decisions));
    ranker.unreviewed ??= ranking.current.slice();
    const situation = {
      // A function cannot pass to another thread.
      ranking: { ...ranking, clueFor: undefined },
      unreviewed: ranker.unreviewed,
      confirmed: new Set(decisions.filter(({ times }) => times > 1).map(({ item }) => item)),
    };
    const fit = {
      ...situation,
      inputs,
      overview: overviewOf(inputs, ranker.shown, situation),
      clues: cluesForQueue(ranking),
      twins: ranker.twins,
    };
    const { order, current, suggestion, decided, pWrong, beliefs } = ranking;
    const { rowOfItem, candidateStart, candidateLabel, probability, unlistedScale } = beliefs;
    return handingOver(fit, [
      order,
      current,
      suggestion,
      decided,
      pWrong,
      rowOfItem,
      candidateStart,
      candidateLabel,
      probability,
      unlistedScale,
    ]);
  };
}
