import {
  DEFAULT_POLICY,
  gradingOutcome,
  type GradingPolicy,
  type GradingSummary,
} from '../../shared/grading.ts';
import { isLikelyScale, timeLeft, type Recipe, type TrainingSettings } from '../../shared/scorers.ts';
import { labelsToLearn } from '../services/ranking.ts';
import type { ReadFiles } from '../services/reading.ts';
import { encoderSource, trainCommittee, type TrainingContext } from '../services/scoring/committee.ts';
import { scorersOf, type Scorers } from '../services/scoring/evidence.ts';
import { materialOf, whyNoCommittee } from '../services/scoring/questions.ts';
import { tell } from './output.ts';
import { withProgressBar } from './progress-bar.ts';

export interface ScorerOptions {
  scorers?: Recipe | 'none';
  encoder?: string;
  seed: number;
  data: string;
}

export interface PolicyOptions extends Partial<Omit<GradingPolicy, 'criticalDistance'>> {
  critical?: number;
}

/** What is not stated stays as in `earlier`, but for a plain threshold, which a stated risk or agreement replaces. */
export const policyOf = (
  { risk, agreement, threshold, critical }: PolicyOptions,
  earlier = DEFAULT_POLICY,
): GradingPolicy => ({
  risk: risk ?? earlier.risk,
  agreement: agreement ?? earlier.agreement,
  threshold: threshold ?? ((risk ?? agreement) ? undefined : earlier.threshold),
  criticalDistance: critical ?? earlier.criticalDistance,
});

/** Says how large a download is before it starts. */
export async function settingsOf(
  recipe: Recipe,
  { encoder, seed, data }: ScorerOptions,
  isScale: boolean,
): Promise<TrainingSettings> {
  const source = encoder === undefined ? undefined : encoderSource(encoder, data);
  const bytes = await source?.bytesToDownload();
  if (source && bytes)
    tell(`Downloading ${source.name} from Hugging Face, once: ${Math.ceil(bytes / 1e6)} MB.`);
  return { ...recipe, seed, isScale, encoder: source?.name };
}

export const showingProgress = <Result>(
  dataFolder: string,
  work: (context: TrainingContext) => Promise<Result>,
  title = 'Training scorers',
): Promise<Result> =>
  withProgressBar(title, (show) =>
    work({
      dataFolder,
      onProgress: ({ done, secondsLeft }) =>
        show(done, secondsLeft === undefined ? undefined : timeLeft(secondsLeft)),
    }),
  );

export function tellGrading(
  summaries: GradingSummary[],
  policy: GradingPolicy,
  evenWithoutAnswers = false,
): void {
  for (const summary of summaries) {
    const { auto, review, certifiableRisk } = summary;
    const offer =
      certifiableRisk === undefined ? '' : ` To accept that risk, pass --risk ${certifiableRisk}.`;
    if (auto + review > 0 || evenWithoutAnswers) tell(gradingOutcome(summary, policy) + offer);
  }
}

/** Scorers for one ranking. They learn from the votes alone, so the cache serves every later ranking too. */
export async function trainScorers(
  { dataset, summary }: ReadFiles,
  recipe: Recipe,
  options: ScorerOptions,
  isOptional: boolean,
): Promise<Scorers | undefined> {
  const material = materialOf(dataset, labelsToLearn(dataset));
  const settings = await settingsOf(recipe, options, isLikelyScale(summary));
  const obstacle = whyNoCommittee(material);
  if (obstacle && isOptional) {
    tell(obstacle);
    return undefined;
  }
  const committee = await showingProgress(options.data, (context) =>
    trainCommittee(material, settings, context),
  );
  const scorers = scorersOf(committee, DEFAULT_POLICY, summary.items, dataset.labels);
  tell(...committee.notices);
  return scorers;
}
