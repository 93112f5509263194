import type { Likeness } from './features.ts';
import type { Learner, SignalName } from './learner.ts';

/** The term of the model that does most to put one label above another. */
export type Clue =
  | { kind: 'signal'; name: SignalName }
  | { kind: 'voter'; annotator: number }
  /** `decisions`: how many items with the same feature were decided as the favoured label. */
  | { kind: 'likeness'; likeness: Likeness; subject: string | number; decisions: number };

/** A term that moves the log odds by less than this explains nothing. */
const LEAST_PULL = 0.3;

/** The votes are on the card anyway, so this looks for what else speaks for `label` over `other`. */
export function strongestClue(
  learner: Learner,
  decided: Int32Array,
  item: number,
  label: number,
  other: number,
): Clue | undefined {
  const pulls = new Map<string, { clue: Clue; total: number; most: number }>();
  const add = (key: string, clue: Clue, pull: number) => {
    const { total = 0, most = -Infinity, clue: best = clue } = pulls.get(key) ?? {};
    pulls.set(key, { total: total + pull, most: Math.max(most, pull), clue: pull > most ? clue : best });
  };
  const { signals = [], voters = [], features = [] } = learner.pulls(item, label, other) ?? {};
  for (const { name, pull } of signals) if (name !== 'votes') add(name, { kind: 'signal', name }, pull);
  for (const { annotator, pull } of voters) add('voter', { kind: 'voter', annotator }, pull);
  for (const { likeness, subject, feature, pull } of features) {
    const decisions = pull > 0 ? learner.decisionsWith(feature, label, decided) : 0;
    if (decisions > 0) add(likeness, { kind: 'likeness', likeness, subject, decisions }, pull);
  }
  return [...pulls.values()]
    .filter(({ total }) => total > LEAST_PULL)
    .sort((a, b) => b.total - a.total)
    .at(0)?.clue;
}
