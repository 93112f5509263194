import { mean } from '../agreement.ts';
import { indexOfMost } from '../softmax.ts';

type Chances = ArrayLike<number>;

/** What an exactly right grade is worth, in squared errors of one standard deviation. */
const EXACT_WORTH = 0.25;

export const expected = (chances: Chances, valueOf: (label: number) => number): number =>
  Array.from(chances).reduce((sum, chance, label) => sum + chance * valueOf(label), 0);

/**
 * Makes the rule that turns probabilities into a grade: the likeliest label or, on a scale, the best for QWK and
 * exact agreement together. QWK is highest when grades spread as widely as the scores do, which expected scores
 * do not. The spread is taken from `typical` probabilities, so the rule sees no label.
 */
export function gradeChooser(typical: Chances[], points: number[] | undefined): (chances: Chances) => number {
  if (!points) return indexOfMost;
  const scoreOf = (chances: Chances) => expected(chances, (label) => points[label]);
  const centre = mean(typical.map(scoreOf));
  const variance = mean(
    typical.map((chances) => expected(chances, (label) => (points[label] - centre) ** 2)),
  );
  const kappa = Math.sqrt(mean(typical.map((chances) => (scoreOf(chances) - centre) ** 2)) / variance);
  return (chances) => {
    const score = scoreOf(chances);
    const cost = (point: number) => ((point - score) ** 2 - (1 - kappa) * (point - centre) ** 2) / variance;
    return indexOfMost(points.map((point, label) => EXACT_WORTH * chances[label] - cost(point)));
  };
}

/** Whether giving `grade` to an item that deserves `truth` is a critical error. */
export type IsCritical = (grade: number, truth: number) => boolean;

/** Two points or more, and a fifth of the scale. Undefined where any wrong label is critical. */
export const usualCriticalDistance = (points: number[] | undefined): number | undefined =>
  points && points.length > 2 ? Math.max(2, (points[points.length - 1] - points[0]) / 5) : undefined;

export const criticalAt = (points: number[] | undefined, distance: number | undefined): IsCritical =>
  points && distance !== undefined
    ? (grade, truth) => Math.abs(points[grade] - points[truth]) >= distance - 1e-9
    : (grade, truth) => grade !== truth;

export const riskOf = (chances: Chances, grade: number, isCritical: IsCritical): number =>
  Math.min(
    1,
    expected(chances, (truth) => Number(isCritical(grade, truth))),
  );
