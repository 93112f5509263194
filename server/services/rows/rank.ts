import { isTokenTask, NONE, type Task } from '../../../shared/dataset.ts';
import type { RankedItem, RankOptions, Vote } from '../../../shared/library.ts';
import { sourceOf } from '../../core/ranking.ts';
import { createRanker, type EngineSettings } from '../ranking.ts';
import { decisionsOfRows, votesOfRows } from './votes.ts';

export function rankRows(
  rows: Iterable<Vote>,
  {
    items: texts = [],
    reviewed = [],
    given,
    task,
    strategy,
    seed,
  }: RankOptions & EngineSettings & { task: Task },
): RankedItem[] {
  const listed = [...texts];
  const { votes, items, annotators, labels } = votesOfRows(rows, listed);
  if (votes.annotatorCount < 2)
    throw new TypeError('votes: expected two or more annotators. A model’s predictions can be one of them');
  if (isTokenTask(task) && listed.length < votes.itemCount)
    throw new TypeError(`items: the task ${task} needs every token, in reading order`);
  const annotations = {
    task,
    votes,
    annotators: annotators.codes.names,
    labels: [...labels.codes.names],
    texts: items.values.map((_, item) => listed.at(item)?.text?.trim() ?? ''),
    groups: items.values.map((_, item) => String(listed.at(item)?.group ?? '')),
    givenBy: given === undefined ? NONE : annotators.codeOf(given, 'options.given'),
  };
  const decisions = new Map<number, string>();
  decisionsOfRows(reviewed, items, labels).forEach((label, item) => {
    if (label !== NONE) decisions.set(item, labels.codes.names[label]);
  });
  const ranking = createRanker(annotations, { strategy, seed })(decisions);
  const values = ranking.labels.map((name) => labels.values[labels.add(name)]);
  const valueOf = (label: number) => (label === NONE ? null : values[label]);
  return Array.from(ranking.order, (item) => ({
    item: items.values[item],
    label: valueOf(ranking.current[item]),
    pWrong: ranking.pWrong[item],
    source: sourceOf(ranking, item) ?? null,
    suggestion: valueOf(ranking.suggestion[item]),
  }));
}
