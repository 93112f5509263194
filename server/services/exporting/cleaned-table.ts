import type { Decision } from '../../../db/actions.ts';
import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import { NONE } from '../../../shared/dataset.ts';
import { UserError } from '../../../shared/errors.ts';
import type { ExportOptions } from '../../../shared/requests.ts';
import { mayFollow } from '../../../shared/spans.ts';
import { counted } from '../../../shared/wording.ts';
import { chanceOf, sourceOf } from '../../core/ranking.ts';
import type { ComposedTable } from '../../formats/composed-table.ts';
import { probabilityCell } from '../../formats/csv-writer.ts';
import { Codes } from '../../formats/names.ts';
import { reportingRows } from '../long-steps.ts';
import { labelName } from '../ranking.ts';
import { rankStored } from '../stored-datasets.ts';

export const reviewerOf = ({ reviewer }: Decision): string => reviewer ?? 'command line';

const OWN_COLUMNS = ['item', 'label', 'source', 'confidence', 'earlier_label', 'reviewer'];

/**
 * With `allGrades`, an answer that was routed to review has the scorers' suggestion until it is reviewed.
 * With `maxDoubt`, unreviewed items that are likelier than that to be wrong are left out.
 */
export function cleanedTable(
  store: Store,
  dataset: DatasetRecord,
  { allGrades, maxDoubt = 1, distribution }: ExportOptions,
): { table: ComposedTable; notices: string[] } {
  const decisions = store.actions.decisions(dataset.id);
  const decisionOn = new Map(decisions.map((decision) => [decision.item, decision]));
  const ranking = rankStored(store, dataset, 'labels', decisions);
  const { ids, texts, groups, otherColumns } = store.items.columns(dataset.id, dataset.otherColumns);
  const words = [
    { name: 'text', values: texts },
    { name: 'group', values: groups },
  ];
  const carried = [...words.filter(({ values }) => values.some(Boolean)), ...otherColumns];
  const { current, suggestion, isScorersOnly } = ranking;
  const isGraded = ranking.scorers?.grading.some(({ auto, review }) => auto + review > 0);
  const routes = ids.map((_, item) =>
    !isScorersOnly[item] ? '' : current[item] === NONE ? 'review' : 'auto',
  );
  if (isGraded) carried.unshift({ name: 'route', values: routes });
  const taken = new Codes(OWN_COLUMNS);
  const spread = distribution ? ranking.labels : [];
  const columns = [
    ...OWN_COLUMNS.map((name) => ({ name, isNumber: name === 'confidence' })),
    ...spread.map((label) => ({ name: taken.unused(`p_${label}`), isNumber: true })),
    ...carried.map(({ name }) => ({ name: taken.unused(name) })),
  ];

  if (maxDoubt < 1 && !ranking.hasEvidence)
    throw new UserError('With one annotator, no item is more doubtful than another. Train scorers first.');
  const kept = [...ids.keys()].filter((item) => decisionOn.has(item) || ranking.pWrong[item] <= maxDoubt);
  const codeOf = (item: number) => (current[item] === NONE && allGrades ? suggestion[item] : current[item]);
  const nameOf = (item: number) => labelName(ranking, codeOf(item)) ?? '';
  /** Labels are settled token by token, so an I may continue nothing. It opens a span then. */
  const validTag = (item: number) => {
    const before = item > 0 && groups[item - 1] === groups[item] ? nameOf(item - 1) : 'O';
    return mayFollow(before, nameOf(item)) ? nameOf(item) : `B${nameOf(item).slice(1)}`;
  };
  const labelOf = dataset.summary.task === 'bio' ? validTag : nameOf;
  const rowAt = (row: number) => {
    const item = kept[row];
    const decision = decisionOn.get(item);
    const code = codeOf(item);
    const isKnown = decision ?? (suggestion[item] !== NONE && ranking.hasEvidence);
    const chance = (label: number) =>
      isKnown && label !== NONE ? probabilityCell(chanceOf(ranking, item, label)) : '';
    return [
      ids[item],
      labelOf(item),
      sourceOf(ranking, item) ?? (code === NONE ? '' : 'model'),
      chance(code),
      decision?.earlierLabel ?? labelName(ranking, ranking.accepted?.get(item) ?? NONE) ?? '',
      decision ? reviewerOf(decision) : '',
      ...spread.map((_, label) => chance(label)),
      ...carried.map(({ values }) => values[item]),
    ];
  };
  const waiting = kept.filter((item) => routes[item] === 'review').length;
  const fate =
    allGrades && ranking.scorers ? 'with the scorers’ suggestion where there is one' : 'without a label';
  const notices = waiting > 0 ? [`${counted(waiting, 'item')} still awaiting review, exported ${fate}.`] : [];
  if (kept.length < ids.length)
    notices.push(`${counted(ids.length - kept.length, 'doubtful item')} left out.`);
  return { table: { columns, rowCount: kept.length, rowAt: reportingRows(kept.length, rowAt) }, notices };
}
