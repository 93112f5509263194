import { fileError } from '../../../shared/errors.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { isUsualName } from '../column-names.ts';
import { gapIn, jsonEdits, type JsonPart, type Setting } from './json-edit.ts';
import { parseJson, withoutNaN, type Extents } from './json-parse.ts';
import type { Fields, RecordEdit, Records, Value } from './records.ts';
import { checkRowLength, eachLine, editedText, type TextEdit, type TextFile } from './text-file.ts';
import { fieldsIn, isFields, jsonText, valueAt } from './values.ts';

const AS_RECORDS = 'Save a list of objects, or one object on each line (in pandas: orient="records").';

/** Records that each stand in one stretch of the text. `lines` is left out for a list. */
function listedRecords(file: TextFile, json: string, parts: JsonPart[], lines?: number[]): Records {
  const values = parts.map(({ value }) => fieldsIn(value));
  const appended = (added: Fields[]): TextEdit[] => {
    const { start, end } = parts[parts.length - 1];
    const gap = gapIn(json.slice(start, end));
    const separator = lines ? (/\r\n?|\n/.exec(json)?.[0] ?? '\n') : `,${gap}`;
    return added.map((record) => [end, end, separator + jsonText(record, gap)]);
  };
  return {
    name: file.name,
    values,
    lineOf: (record) => lines?.[record] ?? record + 1,
    rowWord: lines ? undefined : 'record',
    edited(edits, added = []) {
      const changes = [...groupBy(edits, ({ record }) => record)].flatMap(([record, own]) => {
        const settings = own.map(({ path, value }): Setting => [path, value]);
        return jsonEdits(json, parts[record], settings);
      });
      return editedText(file, [...changes, ...appended(added)]);
    },
  };
}

function jsonLines(file: TextFile, json: string): Records {
  const parts: JsonPart[] = [];
  const lines: number[] = [];
  eachLine({ ...file, text: json }, (content, line, start) => {
    if (content.trim() === '') return;
    const value = parseJson(file.name, content, line);
    if (!isFields(value)) throw fileError(file.name, line, 'the line is not an object.', AS_RECORDS);
    parts.push({ start, end: start + content.length, value });
    lines.push(line);
  });
  return listedRecords(file, json, parts, lines);
}

/** Records whose values are spread over one object. `settingsFor` says where edits belong in it. */
function spreadRecords(
  file: TextFile,
  json: string,
  value: Fields,
  values: Fields[],
  settingsFor: (edits: RecordEdit[]) => Setting[],
): Records {
  return {
    name: file.name,
    values,
    lineOf: (record) => record + 1,
    rowWord: 'record',
    edited: (edits) =>
      editedText(file, jsonEdits(json, { start: 0, end: json.length, value }, settingsFor(edits))),
  };
}

/** `{"label": {"0": …}}` as pandas saves a table, or `{"label": […]}`. */
function byColumn(file: TextFile, json: string, root: Fields): Records {
  const columns = Object.entries(root) as [string, Fields | Value[]][];
  const areLists = columns.every(([, column]) => Array.isArray(column));
  if (areLists && new Set(columns.map(([, column]) => column.length)).size > 1)
    throw fileError(file.name, 1, 'its lists are not columns of one length.', AS_RECORDS);
  const keys = [...new Set(columns.flatMap(([, column]) => Object.keys(column)))];
  const hasOwnIndex = keys.some((key, at) => key !== String(at));
  const values = keys.map((key) => ({
    ...(hasOwnIndex && { index: key }),
    ...Object.fromEntries(columns.map(([name, column]) => [name, valueAt(column, [key])])),
  }));
  return spreadRecords(file, json, root, values, (edits) =>
    [...groupBy(edits, ({ path }) => path[0])].flatMap(([name, own]): Setting[] => {
      if (Object.hasOwn(root, name))
        return own.map(({ record, path, value }) => [
          [name, areLists ? record : keys[record], ...path.slice(1)],
          value,
        ]);
      const column = keys.map((): Value => null);
      for (const { record, value } of own) column[record] = value;
      return [[[name], areLists ? column : Object.fromEntries(keys.map((key, at) => [key, column[at]]))]];
    }),
  );
}

/** `{"t1": {"ann": "yes"}}`, or `{"t1": "yes"}`. */
function byId(file: TextFile, json: string, root: Fields): Records {
  const entries = Object.entries(root);
  const values = entries.map(([item, value]) => ({ item, ...(isFields(value) ? value : { label: value }) }));
  return spreadRecords(file, json, root, values, (edits) =>
    edits.map(({ record, path, value }) => {
      const [item, old] = entries[record];
      return [isFields(old) ? [item, ...path] : [item], value];
    }),
  );
}

const isPlain = (value: Value | undefined): boolean => typeof value !== 'object' || value === null;

/** Whether an object's members are columns and not items. pandas gives each column every id, and ids have digits. */
function areColumns(root: Fields): boolean {
  const [names, members] = [Object.keys(root), Object.values(root)];
  if (members.every((member) => valueAt(member, ['0']) !== undefined)) return true;
  const keys = Object.keys(fieldsIn(members[0]));
  const isFull = (member: Value | undefined) => keys.every((key) => Object.hasOwn(fieldsIn(member), key));
  if (keys.length === 0 || keys.some(isUsualName) || !members.every(isFull)) return false;
  const [areKeysIds, areNamesIds] = [keys, names].map((all) => all.every((name) => /\d/.test(name)));
  return areKeysIds === areNamesIds ? keys.length > names.length : areKeysIds && keys.length >= names.length;
}

/** JSON Lines, or any of the ways in which one JSON value holds a table. */
export function openJson(file: TextFile): Records {
  const json = withoutNaN(file.text);
  if (/^\s*\{.*\}[ \t]*[\r\n]\s*\S/.test(json)) return jsonLines(file, json);
  const extents: Extents = new Map();
  const root = parseJson(file.name, json, 1, extents);
  const members = isFields(root) ? Object.entries(root) : [];
  if (members.some(([key, value]) => key === 'tokens' || (isUsualName(key) && isPlain(value))))
    return listedRecords(file, json, [{ start: 0, end: json.trimEnd().length, value: root }], [1]);

  const [list, places] = [...extents].sort((a, b) => b[1].length - a[1].length).at(0) ?? [[], []];
  const hasColumns =
    members.some(([key]) => isUsualName(key)) && !members.some(([, value]) => isPlain(value));
  if (isFields(root) && hasColumns && (members.length > 1 || places.length === 0))
    return byColumn(file, json, root);
  if (places.length > 0 && places.length === list.length) {
    places.forEach(([start, end], at) => checkRowLength(file.name, `record ${at + 1}`, end - start));
    const parts = places.map(([start, end], at) => ({ start, end, value: list[at] }));
    return listedRecords(file, json, parts);
  }
  if (isFields(root) && members.length > 0 && extents.size === 0)
    return (areColumns(root) ? byColumn : byId)(file, json, root);
  throw fileError(file.name, 1, 'it holds no list of records.', AS_RECORDS);
}
