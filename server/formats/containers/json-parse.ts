import { printParseErrorCode, visit } from 'jsonc-parser';
import { fileError } from '../../../shared/errors.ts';
import { MAX_NESTING } from '../../../shared/limits.ts';
import { quoted } from '../../../shared/wording.ts';
import type { Fields, Value } from './records.ts';

/** Python writes NaN for a missing value, which is not JSON. An empty string of its length keeps every offset. */
export function withoutNaN(text: string): string {
  let isInString = false;
  const replacement = (hit: string) => {
    if (hit === '"') isInString = !isInString;
    return hit === 'NaN' && !isInString ? '"" ' : hit;
  };
  return text.includes('NaN') ? text.replace(/\\.|"|NaN/g, replacement) : text;
}

/** For each of the outermost lists, where the objects in it start and end. */
export type Extents = Map<Value[], [start: number, end: number][]>;

const LISTS_WITH_EXTENTS = 2;

/** Unlike JSON.parse, it keeps every digit of an id, refuses a repeated key, and says where things are. */
export function parseJson(name: string, text: string, firstLine = 1, extents?: Extents): Value {
  const root: Value[] = [];
  const open: [parent: Value[] | Fields, key: string][] = [];
  let parent: Value[] | Fields = root;
  let key = '';
  const refuse = (line: number, problem: string, remedy: string) =>
    fileError(name, firstLine + line, problem, remedy);
  const add = (value: Value) => {
    if (Array.isArray(parent)) parent.push(value);
    // Assigning to this one key would change the object's prototype.
    else if (key !== '__proto__') parent[key] = value;
  };
  const enter = (value: Value[] | Fields, line: number) => {
    if (open.length === MAX_NESTING)
      throw refuse(line, `it is nested more than ${MAX_NESTING} deep.`, 'Save flatter records.');
    open.push([parent, key]);
    parent = value;
  };
  const leave = () => {
    // A list that grew by pushes has room for many more, unlike its copy.
    const value = Array.isArray(parent) && open.length > LISTS_WITH_EXTENTS ? parent.slice() : parent;
    [parent, key] = open.pop() ?? [root, ''];
    add(value);
  };
  const extentsHere = () => (Array.isArray(parent) ? extents?.get(parent) : undefined);

  visit(
    text,
    {
      onObjectBegin(offset, _, line) {
        extentsHere()?.push([offset, offset]);
        enter({}, line);
      },
      onObjectEnd(offset) {
        leave();
        const extent = extentsHere()?.at(-1);
        if (extent) extent[1] = offset + 1;
      },
      onArrayBegin(_offset, _length, line) {
        const list: Value[] = [];
        if (open.length < LISTS_WITH_EXTENTS) extents?.set(list, []);
        enter(list, line);
      },
      onArrayEnd: leave,
      onObjectProperty(property, _offset, _length, line) {
        if (Object.hasOwn(parent, property))
          throw refuse(line, `an object has the key ${quoted(property)} twice.`, 'Keep one of them.');
        key = property;
      },
      onLiteralValue(value: Value, offset, length) {
        const digits = typeof value === 'number' && length > 15 ? text.slice(offset, offset + length) : '';
        add(/^-?\d{16,400}$/.test(digits) && !Number.isSafeInteger(value) ? BigInt(digits) : value);
      },
      onError(code, offset, _length, line) {
        const what = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const where = offset < text.length ? `at ${quoted(text.slice(offset, offset + 20))}` : 'at its end';
        throw refuse(
          line,
          `this is not valid JSON: ${what}, ${where}.`,
          'Correct it, or save the file again.',
        );
      },
    },
    { disallowComments: true, allowTrailingComma: true },
  );
  return root[0];
}
