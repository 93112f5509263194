import { basename } from 'node:path';
import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import { NONE } from '../../../shared/dataset.ts';
import { UserError } from '../../../shared/errors.ts';
import type { ExportOptions } from '../../../shared/requests.ts';
import { once } from '../../../shared/once.ts';
import { counted, listed, quoted } from '../../../shared/wording.ts';
import { correctedOriginal, type Corrections } from '../../formats/writing/corrected-original.ts';
import { mergedFile } from '../../formats/writing/merged-file.ts';
import { itemsIn, narrowedTo, placeRows } from '../../formats/writing/placed-rows.ts';
import { storedNames } from '../curating/labels.ts';
import { labelName } from '../ranking.ts';
import { understandAll } from '../reading.ts';
import { labelsByItem, rankStored, storedRanker } from '../stored-datasets.ts';
import { hasLabels, originalFiles, storedInputs } from '../stored-files.ts';
import type { Export } from './index.ts';

/** The id of the file that was asked for by name or id, or of the only one. Undefined for the merged file. */
function chosenFile(store: Store, dataset: DatasetRecord, wanted: string | undefined): number | undefined {
  const offered =
    wanted === undefined
      ? originalFiles(store, dataset)
      : store.files.ofDataset(dataset.id).filter(hasLabels);
  const matching = offered.filter(({ id, name }) => [undefined, name, `#${id ?? ''}`].includes(wanted));
  if (matching.length === 1) return matching[0].id;
  const names = offered.map(({ id, name }) =>
    offered.filter((each) => each.name === name).length > 1 ? `#${id ?? ''}` : name,
  );
  const problem =
    matching.length > 0
      ? 'The labels came from several files.'
      : `The dataset has no labels from ${quoted(wanted ?? '')}.`;
  throw new UserError(`${problem} Choose one of ${listed(names, 10)} (on the command line: --file).`);
}

/** Decisions alone need no fit, but for spans that go beside the votes: those are written with the spans around them. */
function rankingFor(
  store: Store,
  dataset: DatasetRecord,
  decisions: Map<number, string>,
  writesAll: boolean,
) {
  if (!writesAll && (dataset.summary.task !== 'bio' || decisions.size === 0)) return undefined;
  if (!writesAll && dataset.givenBy !== NONE) {
    const rank = storedRanker(store, dataset, 'labels');
    return once(() => rank(decisions));
  }
  // A fit that is sure to be needed is quicker now, before the files fill the memory.
  const ranking = rankStored(store, dataset, 'labels');
  return () => ranking;
}

function correctionsOf(store: Store, dataset: DatasetRecord, writesAll: boolean): Corrections {
  const decisions = labelsByItem(store.actions.decisions(dataset.id));
  const ranking = rankingFor(store, dataset, decisions, writesAll);
  const [ids, labels] = [store.items.column(dataset.id, 'name'), store.datasets.labels(dataset.id)];
  const { writtenLabels = labels, leftOut, isFilePerAnnotator } = dataset.summary;
  // A merged file must not keep a vote that is left out, even where no other takes its place.
  const noLabel = leftOut && isFilePerAnnotator ? '' : undefined;
  const names = storedNames(store, dataset);
  const written = new Set(writtenLabels);
  return {
    ids,
    labels: writtenLabels,
    decisions,
    currentOf: (item) => (ranking && labelName(ranking(), ranking().current[item])) ?? noLabel,
    writesAll,
    nameOf: names.nameOf,
    writtenAs: (name) => (written.has(names.originOf(name)) ? names.originOf(name) : name),
  };
}

const renamed = (name: string, suffix: string): string =>
  basename(name)
    .replace(/\.zip$/i, '.jsonl')
    .replace(/(\.\w+)?$/, `-${suffix}$1`);

/** The user's own file with the decisions in it or, from a file per annotator, one with the current labels. */
export async function original(
  store: Store,
  dataset: DatasetRecord,
  { file: wanted, withConsensus = false }: ExportOptions,
): Promise<Export> {
  const { isFilePerAnnotator = false } = dataset.summary;
  const id = chosenFile(store, dataset, wanted);
  const inputs = storedInputs(store, dataset.id);
  const corrections = correctionsOf(store, dataset, withConsensus || isFilePerAnnotator);
  const isAlone = store.datasets.annotators(dataset.id).length === 1 && !dataset.summary.leftOut;
  const isOnlyFile = originalFiles(store, dataset).length === 1 && wanted === undefined;
  const hasModelLabels =
    store.trainings.latestDone(dataset.id) ?? store.acceptances.standing(dataset.id).at(0);
  const notices =
    hasModelLabels && !corrections.writesAll
      ? [
          'This file has the reviewers’ decisions only. For automatic grades and accepted suggestions too, add --with-consensus.',
        ]
      : [];
  const at = inputs.findIndex((input) => input.id === id);
  if (corrections.decisions.size === 0 && !corrections.writesAll && !/\.zip$/i.test(inputs[at].name))
    return { fileName: renamed(inputs[at].name, 'corrected'), chunks: [inputs[at].bytes], notices };

  const files = await understandAll(inputs);
  if (id === undefined || (isFilePerAnnotator && files[at].table.isArchive)) {
    const annotators = id === undefined ? files.filter(hasLabels) : [files[at]];
    const { bytes, name } = await mergedFile(files, annotators, corrections);
    return { fileName: renamed(name, 'merged'), chunks: [bytes] };
  }
  const { ids, decisions, writesAll } = corrections;
  const decided = [...decisions.keys()];
  const needed = writesAll
    ? files
    : narrowedTo(
        decided.map((item) => ids[item]),
        files,
      );
  const [placed] = placeRows(needed, [needed[at]], ids);
  const held = itemsIn(placed);
  const missing = decided.filter((item) => !held.has(item)).map((item) => ids[item]);
  if (missing.length > 0 && isOnlyFile)
    throw new UserError(
      `${inputs[at].name} has no row for the reviewed ${listed(missing)}. Export the cleaned table, or name the file to have it without them (on the command line: --file).`,
    );
  if (missing.length > 0)
    notices.push(`${inputs[at].name} has no row for ${counted(missing.length, 'reviewed item')}.`);
  const isGiven = dataset.givenBy !== NONE && (files[at].reading.roles.includes('given') || isAlone);
  const bytes = await correctedOriginal(
    placed,
    corrections,
    isFilePerAnnotator ? 'annotator' : isGiven ? 'given' : undefined,
  );
  return { fileName: renamed(inputs[at].name, 'corrected'), chunks: [bytes], notices };
}
