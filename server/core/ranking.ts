import { NONE, type LabelSource } from '../../shared/dataset.ts';
import { likeliestLabels, probabilityOf } from './beliefs.ts';
import { scorerValue, type Assessment, type Assessor, type Evidence } from './strategies/strategy.ts';
import { hasVotes } from './strategies/with-scorers.ts';

/** What the engine makes of every item. */
export interface Ranking
  extends Omit<Assessment, 'urgency' | 'consensus'>, Pick<Evidence, 'given' | 'decided' | 'scorers'> {
  /** The items in queue order, decided ones last and the disputed of those first. Ties go to the earlier item. */
  order: Int32Array;
  /** The decision, else the given label, else the consensus or an automatic grade, else NONE. */
  current: Int32Array;
  suggestion: Int32Array;
  /** The items whose `given` is a suggestion that was accepted in bulk, each with the label that it replaced. */
  accepted?: ReadonlyMap<number, number>;
  /** 1 for an item with neither votes nor a decision. */
  isScorersOnly: Uint8Array;
  /** The chance that the current label is wrong. */
  pWrong: Float64Array;
}

/** Rounding must not decide between items that the model cannot tell apart. */
const URGENCY_STEPS = 2 ** 40;

function queueOrder(urgency: Float64Array, decided: Int32Array, pWrong: Float64Array): Int32Array {
  const key = urgency.map((value, item) =>
    decided[item] === NONE ? Math.round(value * URGENCY_STEPS) : pWrong[item] - 2,
  );
  return decided.map((_, item) => item).sort((a, b) => key[b] - key[a] || a - b);
}

/** An item that only scorers have judged keeps their calibrated probabilities, on which its grade was certified. */
export function chanceOf(
  { beliefs, scorers, isScorersOnly }: Pick<Ranking, 'beliefs' | 'scorers' | 'isScorersOnly'>,
  item: number,
  label: number,
): number {
  return scorers && isScorersOnly[item]
    ? scorerValue(scorers, 'probability', item, label)
    : probabilityOf(beliefs, item, label);
}

export function rankItems(assess: Assessor, evidence: Evidence): Ranking {
  const { votes, given, decided, scorers } = evidence;
  const { beliefs, urgency, consensus, ...findings } = assess(evidence);
  const isScorersOnly = Uint8Array.from(decided, (label, item) =>
    Number(label === NONE && !hasVotes(votes, item)),
  );
  const suggestion = (consensus ?? likeliestLabels(beliefs)).map((best, item) => {
    if (isScorersOnly[item]) return scorers?.suggested[item] ?? NONE;
    if (decided[item] !== NONE) return findings.disputes?.get(item)?.rival ?? decided[item];
    const givenIsAsLikely =
      !consensus &&
      given[item] !== NONE &&
      probabilityOf(beliefs, item, given[item]) >= probabilityOf(beliefs, item, best);
    return givenIsAsLikely ? given[item] : best;
  });
  const current = suggestion.map((suggested, item) => {
    if (isScorersOnly[item]) return scorers?.automatic[item] ?? NONE;
    return decided[item] !== NONE ? decided[item] : given[item] !== NONE ? given[item] : suggested;
  });
  const sources = { beliefs, scorers, isScorersOnly };
  const pWrong = urgency.map((_, item) =>
    current[item] === NONE ? 1 : 1 - chanceOf(sources, item, current[item]),
  );
  for (const [item, { chanceOfSlip }] of findings.disputes ?? []) pWrong[item] = chanceOfSlip;
  return {
    order: queueOrder(urgency, decided, pWrong),
    current,
    suggestion,
    pWrong,
    given,
    decided,
    ...findings,
    ...sources,
  };
}

export function sourceOf(
  { decided, given, current, accepted }: Ranking,
  item: number,
): LabelSource | undefined {
  if (decided[item] !== NONE) return 'reviewed';
  if (given[item] !== NONE && !accepted?.has(item)) return 'original';
  return current[item] === NONE ? undefined : 'model';
}
