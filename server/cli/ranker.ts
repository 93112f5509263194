import { RECIPES } from '../../shared/scorers.ts';
import { createRanker, type EngineSettings, type Ranker } from '../services/ranking.ts';
import type { ReadFiles } from '../services/reading.ts';
import type { InputOptions } from './inputs.ts';
import { tell } from './output.ts';
import type { ScorerOptions } from './training.ts';

export type RankOptions = InputOptions & EngineSettings & ScorerOptions & { reviewed?: string };

/** Unasked, scorers are trained only where there would otherwise be nothing to rank by. */
export async function rankerFor(read: ReadFiles, options: RankOptions): Promise<Ranker> {
  const { dataset, summary } = read;
  const { strategy, scorers, encoder } = options;
  const own =
    dataset.ownModel && (await (await import('../services/scoring/own-model.ts')).judgeOwnModel(dataset));
  tell(...(own?.notices ?? []));
  const lacksEvidence = strategy === 'trust' ? !own?.nearness : strategy === 'default' && !own?.voices.length;
  const isNeeded = summary.hasTexts && dataset.annotators.length === 1 && lacksEvidence;
  const isOptional = !scorers && !encoder && strategy !== 'trust';
  const trained =
    scorers !== 'none' && (scorers ?? encoder ?? isNeeded)
      ? await (
          await import('./training.ts')
        ).trainScorers(read, scorers ?? RECIPES.default, options, isOptional)
      : undefined;
  if (!own) return createRanker(dataset, options, trained);
  const { withOwnModel } = await import('../services/scoring/own-evidence.ts');
  return createRanker(dataset, options, withOwnModel(trained, own, dataset.labels));
}
