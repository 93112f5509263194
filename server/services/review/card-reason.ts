import type { Answer, Card } from '../../../shared/api.ts';
import { OWN_MEMBERS } from '../../../shared/scorers.ts';
import type { StrategyName } from '../../../shared/strategies.ts';
import { counted, percent } from '../../../shared/wording.ts';

interface Situation extends Pick<Card, 'answers' | 'current' | 'source' | 'suggestion' | 'neighbours'> {
  strategy: StrategyName;
  /** Whether there is more to go on than one annotator. */
  hasEvidence: boolean;
  /** What the model goes by besides the votes, as a sentence. */
  clue?: string;
}

const named = ({ label }: { label: string }): string => `“${label}”`;
const chance = (answer: Answer): number => answer.probability ?? 0;
const allVotes = ({ votes, models }: Answer): number => votes + models.length;

/** Whether the user's own model is the only one to have judged the item. */
function isOwnModelAlone(answers: Answer[]): boolean {
  const members = answers.flatMap(({ models }) => models);
  return members.length > 0 && members.every((name) => Object.values<string>(OWN_MEMBERS).includes(name));
}

function withoutVotes({ answers, current, suggestion }: Situation): string {
  const [first] = answers;
  if (suggestion === null) return 'Nobody voted on this item, so it has no label yet.';
  const guess = `${named(first)} (${percent(chance(first))})`;
  if (isOwnModelAlone(answers)) return `Nobody voted on this item. Your model suggests ${guess}.`;
  return current === null
    ? `The scorers suggest ${guess}, which is not sure enough for an automatic grade.`
    : `The scorers graded it ${guess}, and no person has.`;
}

/** The members learnt without this item, so their votes are a second opinion on its label. */
function fromScorers({ answers }: Situation): string | undefined {
  const members = answers.reduce((sum, { models }) => sum + models.length, 0);
  const [current, ...others] = answers;
  const rival = others.toSorted((a, b) => b.models.length - a.models.length).at(0);
  if (!rival?.models.length || others.some(({ votes }) => votes > 0)) return undefined;
  const backers = isOwnModelAlone(answers)
    ? rival.models.join(' and ').replace(/^y/, 'Y')
    : `${rival.models.length} of ${counted(members, 'scorer')}`;
  return `${backers} chose ${named(rival)}, which leaves a ${percent(1 - chance(current))} chance that ${named(current)} is wrong.`;
}

function fromVotes({ strategy, answers, source, clue }: Situation): string {
  const [current, rival] = [answers[0], answers.slice(1).find((answer) => allVotes(answer) > 0)];
  const doubt = `a ${percent(1 - chance(current))} chance that ${named(current)} is wrong`;
  if (!rival) {
    const agreement =
      allVotes(current) === 1 ? 'Only one vote backs this label' : `All ${allVotes(current)} votes agree`;
    return chance(current) > 0.99
      ? `${agreement}, and no unreviewed item is more in doubt.`
      : `${agreement}, but the model leaves ${doubt}.`;
  }
  if (source === 'original' && chance(rival) > chance(current))
    return `The given label is ${named(current)}, but the evidence points to ${named(rival)} (${percent(chance(rival))}).`;
  const counts = answers.map(allVotes).filter(Boolean);
  const split = `The votes split ${counts.join('–')}`;
  if (strategy === 'qbc') return `${split} across ${counted(counts.length, 'label')}.`;
  if (source === 'model' && chance(rival) > chance(current))
    return `${split}. ${named(rival)} is likelier alone, but ${named(current)} fits the tags around it.`;
  if (allVotes(rival) > allVotes(current))
    return `${split}. ${named(current)} has fewer than ${named(rival)}, but its other evidence counts for more.`;
  if (clue) return `${split}.`;
  return `${split}. Weighing each annotator’s record leaves ${doubt}.`;
}

/** One line on why an item is in the queue. */
export function reasonFor(situation: Situation): string {
  const { strategy, answers, hasEvidence, neighbours } = situation;
  if (strategy === 'random') return 'Picked at random.';
  if (answers.every(({ votes }) => votes === 0)) return withoutVotes(situation);
  if (!hasEvidence)
    return 'There is only one label to go on. Train scorers to have the suspect items come first.';
  if (strategy === 'trust' && neighbours?.other) {
    const [nearer, further] = [neighbours.other, answers[0]].map(named);
    return neighbours.trust < 0.5
      ? `It lies nearer to an item labelled ${nearer} than to any labelled ${further}.`
      : `No unreviewed item has a lower Trust Score. The nearest other label is ${nearer}.`;
  }
  const scorers = strategy === 'qbc' ? undefined : fromScorers(situation);
  return scorers ?? [fromVotes(situation), situation.clue].filter(Boolean).join(' ');
}
