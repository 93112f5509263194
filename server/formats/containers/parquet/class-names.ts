import type { FileMetaData } from 'hyparquet';
import type { Value } from '../records.ts';
import { cellOf, fieldsIn, valueAt } from '../values.ts';

/** By version, Hugging Face wraps a list's feature in Sequence, List, LargeList or a plain array. */
function namesIn(feature: Value | undefined): string[] | undefined {
  if (Array.isArray(feature)) return namesIn(feature[0]);
  const { _type: type, names, feature: inner } = fieldsIn(feature);
  if (type === 'ClassLabel') return Array.isArray(names) ? names.map(cellOf) : undefined;
  return typeof type === 'string' ? namesIn(inner) : undefined;
}

/** The names of each ClassLabel column's classes. Throws if Hugging Face's metadata is not JSON. */
export function classNamesOf({ key_value_metadata: pairs }: FileMetaData): Map<string, string[]> {
  const metadata = JSON.parse(pairs?.find(({ key }) => key === 'huggingface')?.value ?? '{}') as Value;
  const classNames = new Map<string, string[]>();
  for (const [column, feature] of Object.entries(fieldsIn(valueAt(metadata, ['info', 'features'])))) {
    const names = namesIn(feature);
    if (names) classNames.set(column, names);
  }
  return classNames;
}
