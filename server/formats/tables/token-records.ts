import { fileError } from '../../../shared/errors.ts';
import type { Role } from '../../../shared/imports.ts';
import { counted, quoted } from '../../../shared/wording.ts';
import { findColumn, isNeverVotes, plainName } from '../column-names.ts';
import type { RecordEdit, Records, Value } from '../containers/records.ts';
import { cellOf, listIn, typedLike } from '../containers/values.ts';
import { recordColumns } from './record-fields.ts';
import { labelAt, placeOf, SAMPLE_ROWS, type Rewrite, type Table } from './table.ts';
import { tokenTable } from './token-table.ts';

const TOKEN_LISTS = ['tokens', 'words'];
/** Each is a layer of its own, best first. Other lists are taken for annotators. */
const LAYERS = ['nertags', 'ner', 'labels', 'label', 'tags', 'upos', 'postags', 'pos', 'xpos', 'chunktags'];

function rolesOf(lists: string[]): Role[] {
  const plain = lists.map(plainName);
  const layer = LAYERS.find((name) => plain.includes(name));
  const others = lists.filter((name) => !isNeverVotes(name));
  const roles = lists.map((name, at): Role => {
    if (layer) return plain[at] === layer ? 'given' : 'other';
    return !others.includes(name) ? 'other' : others.length === 1 ? 'given' : 'vote';
  });
  return ['text', ...roles];
}

/** Records with parallel lists, as Hugging Face has them: `{"tokens": […], "ner_tags": […]}`. Others give nothing. */
export function tokenRecordTable(records: Records): Table | undefined {
  const { name, values } = records;
  const first = values
    .slice(0, SAMPLE_ROWS)
    .find((each) => TOKEN_LISTS.some((key) => listIn(each[key]).length > 0));
  const words = TOKEN_LISTS.find((key) => typeof listIn(first?.[key])[0] === 'string');
  if (!first || !words) return undefined;
  const keys = Object.keys(first);
  const lists = keys.filter((key) => {
    const list = listIn(first[key]);
    const isLayer = LAYERS.includes(plainName(key)) && list.length > 0;
    return (
      key !== words &&
      (isLayer || (list.length === listIn(first[words]).length && typeof list[0] !== 'object'))
    );
  });
  if (lists.length === 0) return undefined;
  const idKey = keys[findColumn(keys, 'item')] as string | undefined;
  const columns = [words, ...lists];
  const starts = [0];
  for (const record of values) starts.push(starts[starts.length - 1] + listIn(record[words]).length);

  const eachSentence: Table['eachSentence'] = (visit) => {
    values.every((record, index) => {
      const [line, parallel] = [records.lineOf(index), columns.map((key) => listIn(record[key]))];
      const odd = parallel.findIndex((list) => list.length > 0 && list.length !== parallel[0].length);
      if (odd >= 0) {
        const problem = `it has ${counted(parallel[0].length, 'token')}, but ${parallel[odd].length} in ${quoted(columns[odd])}.`;
        throw fileError(name, placeOf(records, line), problem, 'Give each token one tag.');
      }
      const rows = parallel[0].map((_, token) => ({
        cells: parallel.map((list) => cellOf(list[token])),
        line,
        at: starts[index] + token,
      }));
      return (
        rows.length === 0 || visit({ name: cellOf(idKey && record[idKey]) || undefined, rows }) !== false
      );
    });
  };

  const editsFor = (rewrite: Rewrite): RecordEdit[] => {
    const key = columns[rewrite.column];
    const model = listIn(first[key])[0];
    return values.flatMap((record, index) => {
      const labels = listIn(record[words]).map((_, token) => labelAt(rewrite, { at: starts[index] + token }));
      const old = rewrite.newName ? [] : listIn(record[key]);
      const tags = labels.map((label, token): Value =>
        label === undefined ? (old[token] ?? null) : typedLike(label, model),
      );
      return labels.some(Boolean) ? [{ record: index, path: [rewrite.newName ?? key], value: tags }] : [];
    });
  };
  return {
    ...tokenTable(name, eachSentence),
    ...recordColumns(records, columns),
    size: starts.at(-1),
    preset: { layout: 'wide', roles: rolesOf(lists) },
    rewritten: (rewrites) => records.edited(rewrites.flatMap(editsFor)),
  };
}
