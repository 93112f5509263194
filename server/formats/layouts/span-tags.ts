import { basename, parse } from 'node:path';
import { holdsLabels } from '../../../shared/imports.ts';
import { quoted } from '../../../shared/wording.ts';
import { className } from '../class-names.ts';
import { plainName } from '../column-names.ts';
import type { Row } from '../containers/grid.ts';
import { cleanName } from '../names.ts';
import { placeOf, type Table } from '../tables/table.ts';
import { invalidTags, isSpanTag, SchemeGuesser, toIob2 } from '../tag-schemes.ts';
import { Tally } from '../tally.ts';
import type { UnderstoodFile } from '../understand.ts';

function hasSpanTags({ table, reading: { layout, roles }, hints }: UnderstoodFile): boolean {
  if (layout !== 'wide' || !roles.includes('group') || !roles.includes('text')) return false;
  if (hints.isSettled) return hints.schemes !== undefined;
  const tags = table.sample.flatMap(({ cells }) => cells.filter((_, column) => holdsLabels(roles[column])));
  return tags.includes('O') && tags.every((tag) => tag === '' || isSpanTag(tag.trim()));
}

/** A file's own sentences or, in a table of words and span tags, each run of rows with one group. */
export function sentencesOf(file: UnderstoodFile): Table['eachSentence'] {
  const { table, reading } = file;
  if (table.eachSentence) return table.eachSentence.bind(table);
  if (!hasSpanTags(file)) return undefined;
  const group = reading.roles.indexOf('group');
  return (visit) => {
    let rows: Row[] = [];
    table.eachRow((row) => {
      if (rows.length > 0 && rows[0].cells[group] !== row.cells[group]) {
        visit({ rows });
        rows = [];
      }
      rows.push(row);
    });
    visit({ rows });
  };
}

/** A sentence's labels in one column, as the file has them but for class indices. */
export const tagsIn = ({ table, reading }: UnderstoodFile, rows: Row[], column: number): string[] =>
  rows.map((row) => className(table, row, cleanName(row.cells[column]), reading.classNames));

/** Settles the scheme of each column of span tags: as the user says, or else as its tags show. */
export function withSchemes(file: UnderstoodFile): UnderstoodFile {
  const { table, reading, hints } = file;
  const eachSentence = sentencesOf(file);
  if (!eachSentence) return file;
  const guessers = reading.roles.map((role) => (holdsLabels(role) ? new SchemeGuesser() : undefined));
  eachSentence(({ rows }) => guessers.forEach((guesser, column) => guesser?.add(tagsIn(file, rows, column))));
  const named = new Map([...(hints.namedSchemes ?? [])].map(([name, scheme]) => [plainName(name), scheme]));
  const schemes = guessers.map((guesser, column) => {
    const guess = guesser?.scheme() ?? null;
    const names = [table.columns[column], table.name, basename(table.name), parse(table.name).name, ''];
    return (
      guess &&
      (hints.schemes?.[column] ?? names.map((name) => named.get(plainName(name))).find(Boolean) ?? guess)
    );
  });
  return { ...file, reading: { ...reading, schemes } };
}

/** A sentence's labels in one column, with span tags brought to IOB2. Invalid ones are counted. */
export function comparableTags(file: UnderstoodFile, rows: Row[], column: number, tally?: Tally): string[] {
  const { table, reading } = file;
  const [tags, scheme] = [tagsIn(file, rows, column), reading.schemes?.[column]];
  if (!scheme) return tags;
  const comparable = toIob2(tags, scheme);
  for (const at of invalidTags(tags, scheme, comparable)) {
    const place = `${placeOf(table, rows[at].line)}, ${tags[at]} on ${quoted(rows[at].cells[reading.roles.indexOf('text')] ?? '')}`;
    tally?.add('tag', `in ${quoted(table.columns[column])} invalid as ${scheme.toUpperCase()}`, place);
  }
  return comparable;
}

/** The same for a whole table, in one pass: the tags of each column that has a scheme, row by row. */
export function comparableColumns(file: UnderstoodFile, notices: string[]): (string[] | undefined)[] {
  const columns = (file.reading.schemes ?? []).map(
    (scheme) => scheme && { tags: [] as string[], tally: new Tally() },
  );
  if (!columns.some(Boolean)) return [];
  sentencesOf(file)?.(({ rows }) =>
    columns.forEach((own, column) => {
      if (own) for (const tag of comparableTags(file, rows, column, own.tally)) own.tags.push(tag);
    }),
  );
  notices.push(...columns.flatMap((own) => own?.tally.notices(file.table.name) ?? []));
  return columns.map((own) => own?.tags);
}
