import { holdsLabels, type Scheme } from '../../../shared/imports.ts';
import { spanType } from '../../../shared/spans.ts';
import { classCell, className } from '../class-names.ts';
import { spanReaderOf } from '../joining/marked-texts.ts';
import { labelSpeller } from '../label-spelling.ts';
import { sentencesOf, tagsIn } from '../layouts/span-tags.ts';
import { cleanName, Codes, isNumber, isWholeNumber } from '../names.ts';
import type { Rewrite, TextSpan } from '../tables/table.ts';
import { fromIob2, toIob2 } from '../tag-schemes.ts';
import { spansFor, tagsOf } from '../token-spans.ts';
import { SIGNATURE } from '../tools/tool.ts';
import type { UnderstoodFile } from '../understand.ts';
import type { PlacedFile } from './placed-rows.ts';

export interface Corrections {
  ids: string[];
  labels: string[];
  decisions: ReadonlyMap<number, string>;
  currentOf: (item: number) => string | undefined;
  /** Whether to write every item's current label, and not only the decisions. */
  writesAll: boolean;
  /** The present name of one of the files' `labels`, and the files' name for a present one. */
  nameOf: (label: string) => string;
  writtenAs: (name: string) => string;
}

interface Job extends PlacedFile, Corrections {
  column: number;
  inPlace: boolean;
  toWrite: (item: number) => string | undefined;
  values: Map<number, string | TextSpan[]>;
}

/** What belongs in place of `old`. Renaming is no decision, so unless all is written the file keeps its own names. */
function spelledFor({ file, writesAll, nameOf, writtenAs }: Job, label: string, old = ''): string {
  if (writesAll && !file.reading.classNames) return label;
  return !writesAll && nameOf(old) === label ? old : writtenAs(label);
}

/** A sentence's tags with the `wanted` ones in it. A changed span keeps one type, though several may have been merged. */
function tagsWith(job: Job, before: string[], wanted: (string | undefined)[]): string[] {
  const tags = wanted.map((label, at) =>
    label === undefined ? before[at] : spelledFor(job, label, before[at]),
  );
  for (let at = 1; at < tags.length; at++) {
    const type = spanType(tags[at - 1]);
    const isTouched = tags[at] !== before[at] || tags[at - 1] !== before[at - 1];
    if (isTouched && type && spanType(tags[at]) && job.nameOf(`I${type}`) === job.nameOf(tags[at]))
      tags[at] = `I${type}`;
  }
  return tags;
}

function writeCells(job: Job): void {
  const { file, rows, column, inPlace, toWrite, labels, values } = job;
  const { table, reading } = file;
  const spell = labelSpeller(labels);
  const hasCommas = rows.some(({ row }) => /^-?\d+,(00?|5|25|75)$/.test(row.cells[column]));
  for (const { row, item } of rows) {
    const wanted = toWrite(item);
    if (wanted === undefined) continue;
    const old = inPlace ? cleanName(row.cells[column]) : '';
    const oldLabel = spell(className(table, row, old, reading.classNames));
    const label = spelledFor(job, wanted, oldLabel);
    if (oldLabel === label) continue;
    const cell = classCell(table.name, label, reading.classNames);
    const decimals = isWholeNumber(cell) ? (/^-?\d+([.,]0+)$/.exec(old)?.[1] ?? '') : '';
    values.set(row.at, (hasCommas && isNumber(cell) ? cell.replace('.', ',') : cell) + decimals);
  }
}

/** A changed tag can change its neighbours too, so that the sentence stays valid in the file's scheme. */
function writeTags(job: Job, scheme: Scheme): void {
  const { file, rows: placed, column, inPlace, toWrite, currentOf, writesAll, values } = job;
  let position = 0;
  sentencesOf(file)?.(({ rows }) => {
    const items = placed.slice(position, (position += rows.length)).map(({ item }) => item);
    if (items.every((item) => toWrite(item) === undefined)) return;
    const old = tagsIn(file, rows, column);
    const before = toIob2(old, scheme);
    const wanted = items.map(inPlace ? toWrite : (item) => currentOf(item) ?? '');
    const after = tagsWith(job, inPlace ? before : [], wanted);
    const isNearChange = (at: number) =>
      writesAll || [at - 1, at, at + 1].some((near) => after[near] !== before[near]);
    fromIob2(after, scheme).forEach((tag, at) => {
      const isWritten = inPlace ? tag !== old[at] && isNearChange(at) : toWrite(items[at]) !== undefined;
      if (isWritten) values.set(rows[at].at, classCell(file.table.name, tag, file.reading.classNames));
    });
  });
}

/** A new annotation has all of a text's spans, since one that had only the decided ones would deny the rest. */
function writeSpans(job: Job): void {
  const { file, rows, passageOf, inPlace, toWrite, currentOf, values } = job;
  const spansIn = spanReaderOf(file);
  for (const { row } of rows) {
    const { tokens = [], items = [] } = passageOf(row) ?? {};
    if (items.every((item) => toWrite(item) === undefined)) continue;
    const old = inPlace ? spansIn?.(row)?.spans : undefined;
    const before = old && tagsOf(tokens, old).tags;
    const after = tagsWith(
      job,
      before ?? [],
      items.map((item) => toWrite(item) ?? (before ? undefined : (currentOf(item) ?? ''))),
    );
    if (!before || after.some((tag, at) => tag !== before[at]))
      values.set(row.at, spansFor(tokens, after, old ?? []));
  }
}

const labelColumnOf = ({ reading: { roles } }: UnderstoodFile): number =>
  roles.includes('given') ? roles.indexOf('given') : roles.findIndex(holdsLabels);

/**
 * The file with the corrections written into it, and every other byte as it was. `replaces` says whose labels its
 * label column holds: the given ones, or one annotator's that give way to a merged file's. Other votes are never
 * replaced, and the corrections go beside them.
 */
export async function correctedOriginal(
  placed: PlacedFile,
  corrections: Corrections,
  replaces?: 'given' | 'annotator',
): Promise<Uint8Array> {
  const { file } = placed;
  const { table, reading } = file;
  const { decisions, currentOf, writesAll } = corrections;
  const column = labelColumnOf(file);
  const inPlace = replaces !== undefined && (reading.roles[column] === 'given' || !table.keepsVotes);
  const toWrite = writesAll ? currentOf : (item: number) => decisions.get(item);
  const job: Job = { ...placed, ...corrections, column, inPlace, toWrite, values: new Map() };
  const scheme = reading.schemes?.[column];
  if (spanReaderOf(file)) writeSpans(job);
  else if (scheme) writeTags(job, scheme);
  else writeCells(job);

  const { values } = job;
  const newName =
    inPlace || values.size === 0
      ? undefined
      : new Codes(table.columns).unused(writesAll ? 'final_label' : 'reviewed_label');
  const rewrites: Rewrite[] = [{ column, newName, values }];
  if (inPlace && replaces === 'annotator' && reading.layout === 'long')
    rewrites.push({
      column: reading.roles.indexOf('annotator'),
      values: new Map(placed.rows.map(({ row }) => [row.at, SIGNATURE])),
    });
  return table.rewritten(rewrites);
}
