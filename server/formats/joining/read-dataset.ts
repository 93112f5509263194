import { isTokenTask, NONE, type Dataset, type OtherColumn, type Task } from '../../../shared/dataset.ts';
import { UserError } from '../../../shared/errors.ts';
import type { DatasetSummary, ImportSettings } from '../../../shared/imports.ts';
import { listed } from '../../../shared/wording.ts';
import { tally } from '../../core/tally.ts';
import { HOW_TO_SET_ROLES } from '../layouts/layout.ts';
import { naturallySorted, naturalOrder } from '../names.ts';
import { headerError } from '../tables/table.ts';
import type { UnderstoodFile } from '../understand.ts';
import { collect } from './collect.ts';
import type { CollectedRows, OtherValue, RowWatcher } from './collected-rows.ts';
import { guessTask } from './guess-task.ts';
import { readingNotices, voteNotices } from './import-notices.ts';
import { ownModelOf } from './own-model.ts';
import type { Renumbering } from './renumber.ts';
import { renamed, withoutAnnotators, type Revisions } from './revisions.ts';
import { settleAnnotators } from './settle-annotators.ts';
import { settleLabels, unsharedLabelNotices } from './settle-labels.ts';
import { settleVotes } from './settle-votes.ts';

export interface JoinSettings extends ImportSettings, Revisions {
  /** What a dataset that is being added to has already. Its items keep their places. */
  earlier?: Pick<Dataset, 'ids' | 'labels'>;
  classNames?: string[];
  /** Then there is no notice about it. */
  isOneAnnotatorUsual?: boolean;
  watch?: RowWatcher;
}

/** Items known only from vote rows are sorted by id, so that the order of those rows cannot matter. */
function itemOrder(
  { items, listedItems, texts }: CollectedRows,
  task: Task,
  earlierIds: string[] = [],
): number[] {
  const asRead = items.names.map((_, item) => item);
  const keepsOrder = isTokenTask(task) && texts.slice(listedItems).some(Boolean);
  const order = keepsOrder
    ? asRead
    : asRead
        .slice(0, listedItems)
        .concat(naturalOrder(items.names.slice(listedItems)).map((at) => at + listedItems));
  if (earlierIds.length === 0) return order;
  const lost = earlierIds.filter((id) => items.find(id) === undefined);
  if (lost.length > 0)
    throw new UserError(
      `The stored files no longer give the items ${listed(lost)}. Import all the files as a new dataset.`,
    );
  return [...new Set(earlierIds.map((id) => items.add(id)).concat(order))];
}

function foldOtherValue(value: OtherValue = ''): string {
  if (typeof value === 'string') return value;
  if (value.every(([, each]) => each === value[0][1])) return value[0][1];
  return naturallySorted(value.map(([who, each]) => (who ? `${who}: ${each}` : each))).join(' | ');
}

function wordsOf({ items, texts, groups, otherColumns }: CollectedRows, order: number[]) {
  const others = [...otherColumns].filter(
    ([name, values]) => values.length > 0 || !/^column \d+$/.test(name),
  );
  return {
    ids: order.map((item) => items.names[item]),
    texts: order.map((item) => texts[item]),
    groups: order.map((item) => groups[item]),
    otherColumns: others.map(([name, values]): OtherColumn => ({
      name,
      values: order.map((item) => foldOtherValue(values[item])),
    })),
  };
}

/** What the items of one file say, in its order. Any labels in it are left unread. */
export function readItems(file: UnderstoodFile): Pick<Dataset, 'ids' | 'texts' | 'groups' | 'otherColumns'> {
  const { collected } = collect([file]);
  return wordsOf(collected, [...collected.texts.keys()]);
}

function isFilePerAnnotator({ voteRanges, votes }: CollectedRows, { codeOf, names }: Renumbering): boolean {
  const hasOneAnnotator = ({ file, start, end }: (typeof voteRanges)[number]) =>
    file.table.isArchive ??
    votes.annotator.subarray(start, end).every((each) => codeOf[each] === codeOf[votes.annotator[start]]);
  return names.length > 1 && voteRanges.every(hasOneAnnotator);
}

function votesOf(collected: CollectedRows, order: number[], annotators: Renumbering, labels: Renumbering) {
  const { votes, voteRanges } = collected;
  const position = new Int32Array(order.length);
  order.forEach((item, at) => (position[item] = at));
  const recoded = (codes: Int32Array, codeOf: Int32Array) => {
    const recodes = new Int32Array(codes.length);
    for (let at = 0; at < codes.length; at++) recodes[at] = codeOf[codes[at]];
    return recodes;
  };
  const batch = new Uint16Array(votes.item.length);
  for (const { file, start, end } of voteRanges) batch.fill(file.batch, start, end);
  return settleVotes(
    {
      item: recoded(votes.item, position),
      annotator: recoded(votes.annotator, annotators.codeOf),
      label: recoded(votes.label, labels.codeOf),
      batch,
    },
    { itemCount: order.length, annotatorCount: annotators.names.length, labelCount: labels.names.length },
  );
}

const LABELS_WITH_KEYS = 10;
const ONE_ANNOTATOR =
  'Agreement and competence cannot be judged from one annotator. Its votes are taken as the given labels.';

/** Joins the files of one dataset. The task is guessed unless it is named. */
export function readDataset(
  files: UnderstoodFile[],
  settings: JoinSettings = {},
): { dataset: Dataset; summary: DatasetSummary } {
  const { mergeLabels, earlier, nameOf = String, leftOut = [] } = settings;
  const { collected } = collect(files, settings.watch);
  const written = settleLabels(collected, { mergeLabels, earlierLabels: earlier?.labels });
  const labels = renamed(written, nameOf);
  const annotators = settleAnnotators(collected, written.codeOf);
  const task = settings.task ?? guessTask(files, collected, labels.names);
  const order = itemOrder(collected, task, earlier?.ids);
  const settled = votesOf(collected, order, annotators, labels);
  const all = { votes: settled.votes, annotators: annotators.names, givenBy: annotators.givenBy };
  const counting = withoutAnnotators(all, leftOut);
  const { votes, givenBy } = counting;
  if (votes.label.length === 0) {
    const { table } = files[0];
    throw headerError(
      table,
      collected.voteCount > 0
        ? 'every vote in it is contradicted or missing.'
        : `no votes or labels were found under ${listed(table.columns)}.`,
      `Add a file of votes with the columns item, annotator and label, ${HOW_TO_SET_ROLES}`,
    );
  }

  const classNames =
    settings.classNames ?? files.find(({ reading }) => reading.classNames)?.reading.classNames;
  const dataset: Dataset = {
    task,
    ...counting,
    allVotes: leftOut.length > 0 ? all : undefined,
    labels: labels.names,
    ...wordsOf(collected, order),
    ownModel: ownModelOf(collected, order, {
      labels: labels.names,
      written: written.names,
      nameOf,
      classNames,
    }),
  };
  const givenLabels = givenBy === NONE ? 0 : tally(votes.annotator, votes.annotatorCount)[givenBy];
  const uses = tally(votes.label, votes.labelCount);
  const hasGivenBesideVotes = givenBy !== NONE && votes.annotatorCount > 1;
  const summary: DatasetSummary = {
    task,
    mergeLabels,
    items: votes.itemCount,
    votes: votes.label.length - (hasGivenBesideVotes ? givenLabels : 0),
    annotators: votes.annotatorCount - Number(hasGivenBesideVotes),
    labels: labels.names,
    commonestLabels: [...uses.keys()]
      .sort((a, b) => uses[b] - uses[a])
      .slice(0, LABELS_WITH_KEYS)
      .map((code) => labels.names[code]),
    writtenLabels: written.names.some((label) => nameOf(label) !== label) ? written.names : undefined,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
    classNames: dataset.ownModel?.probabilities && classNames,
    lookAlikes: written.lookAlikes,
    givenLabels,
    hasTexts: dataset.texts.some(Boolean),
    rowsWithoutVote: collected.rowsWithoutVote,
    isFilePerAnnotator: givenBy === NONE && isFilePerAnnotator(collected, annotators),
    rivalFiles: files.flatMap((file, at) => (annotators.rivalFiles.has(file) ? at : [])),
    notices: [
      ...files.flatMap(readingNotices),
      ...voteNotices({ ...dataset, ...all }, settled, collected),
      ...(all.annotators.length === 1 && !settings.isOneAnnotatorUsual ? [ONE_ANNOTATOR] : []),
      ...unsharedLabelNotices(collected, labels),
      ...collected.notices,
    ],
  };
  return { dataset, summary };
}
