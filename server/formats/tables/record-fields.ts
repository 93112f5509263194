import { fileError } from '../../../shared/errors.ts';
import { MAX_FIELDS, MAX_RECORD_CELLS } from '../../../shared/limits.ts';
import { grouped } from '../../../shared/wording.ts';
import type { Fields, Path, Records } from '../containers/records.ts';
import { isFields } from '../containers/values.ts';
import { Codes } from '../names.ts';
import { namedColumns } from './table.ts';

export interface Field {
  name: string;
  path: Path;
}

type Keys = Map<string, Keys | undefined>;

/** Every field that any record has, in the order met. One inside an object is named as in `meta.source`. */
export function fieldsOf(file: string, records: Fields[], leftOut?: string): Field[] {
  const found: Path[] = [];
  const mostKeys = Math.min(MAX_FIELDS, Math.floor(MAX_RECORD_CELLS / records.length));
  let keyCount = 0;
  const note = (fields: Fields, keys: Keys, path: Path) => {
    for (const key in fields) {
      const value = fields[key];
      if (!keys.has(key)) {
        if (path.length === 0 && key === leftOut) continue;
        if (++keyCount > mostKeys) {
          const problem = `its records have over ${grouped(mostKeys)} different keys.`;
          throw fileError(
            file,
            undefined,
            problem,
            'Write one record per vote, with the keys item, annotator and label.',
          );
        }
        keys.set(key, undefined);
        if (!isFields(value)) found.push([...path, key]);
      }
      if (!isFields(value)) continue;
      const inner = keys.get(key) ?? new Map<string, Keys | undefined>();
      keys.set(key, inner);
      note(value, inner, [...path, key]);
    }
  };
  const keys: Keys = new Map();
  for (const record of records) note(record, keys, []);
  const taken = new Codes();
  return found.map((path) => ({ name: taken.unused(path.join('.').trim()), path }));
}

/** The parts of a table that follow from its records, once its columns are known. */
export const recordColumns = ({ rowWord, classNames }: Records, columns: string[]) => ({
  ...namedColumns(columns),
  rowWord,
  classNames: new Map([...(classNames ?? [])].map(([field, names]) => [columns.indexOf(field), names])),
});
