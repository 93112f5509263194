import { posix } from 'node:path';
import { fileError } from '../../../../shared/errors.ts';
import type { SourceFile } from '../../source-file.ts';
import { assertIntact } from '../refusals.ts';
import { type NumberFormat, numberFormats } from './numbers.ts';
import { sharedStrings, unescapedText } from './text.ts';
import { elementsNamed, unescapedXml } from './xml.ts';
import { unzip } from '../zip.ts';

export const WORKBOOK = 'an Excel workbook (.xlsx)';

export type Parts = Map<string, Uint8Array>;

/** What the sheets of a workbook share. */
export interface Workbook {
  bytes: Uint8Array;
  parts: Parts;
  path: string;
  sheets: { name: string; path: string }[];
  strings: string[];
  formats: NumberFormat[];
  /** Its maker asks for every formula to be calculated when it is opened. */
  awaitsCalculation: boolean;
}

const isTrue = (flag?: string): boolean => flag === '1' || flag === 'true';

export function partXml(parts: Parts, path: string): string {
  const bytes = parts.get(path);
  assertIntact(bytes);
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

export const relationsPath = (path: string): string =>
  posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`);

/** The parts that this part refers to. The package itself is the part ''. */
export function relationsOf(parts: Parts, path: string) {
  // Paths in a package ignore case.
  const paths = new Map([...parts.keys()].map((name) => [name.toLowerCase(), name]));
  return elementsNamed(partXml(parts, relationsPath(path)), 'Relationship').map(
    ({ attributes, start, end }) => {
      const target = posix.resolve('/', posix.dirname(path), unescapedXml(attributes.Target ?? '')).slice(1);
      const kind = posix.basename(attributes.Type ?? '');
      return { id: attributes.Id, kind, path: paths.get(target.toLowerCase()) ?? target, start, end };
    },
  );
}

export async function readWorkbook(file: SourceFile): Promise<Workbook> {
  const refusal = (problem: string) =>
    fileError(file.name, undefined, problem, 'Save it as .xlsx without a password, or as CSV.');
  const parts = await unzip(file);
  const path = parts.has(relationsPath(''))
    ? relationsOf(parts, '').find(({ kind }) => kind === 'officeDocument')?.path
    : undefined;
  if (!path?.endsWith('.xml')) throw refusal(`it is not ${WORKBOOK}.`);

  const xml = partXml(parts, path);
  const relations = relationsOf(parts, path);
  const relationsById = new Map(relations.map((relation) => [relation.id, relation]));
  const sheets = elementsNamed(xml, 'sheet').flatMap(({ attributes }) => {
    const relation = relationsById.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if ((attributes.state ?? 'visible') !== 'visible') return [];
    assertIntact(relation && attributes.name);
    const name = unescapedText(unescapedXml(attributes.name));
    return relation.kind === 'worksheet' ? [{ name, path: relation.path }] : [];
  });
  if (sheets.length === 0) throw refusal('it has no visible sheet of cells.');

  const relatedXml = (kind: string) => {
    const relation = relations.find((candidate) => candidate.kind === kind);
    return relation ? partXml(parts, relation.path) : '<none/>';
  };
  const hasFlag = (element: string, flag: string) =>
    elementsNamed(xml, element).some(({ attributes }) => isTrue(attributes[flag]));
  return {
    bytes: file.bytes,
    parts,
    path,
    sheets,
    strings: sharedStrings(relatedXml('sharedStrings')),
    formats: numberFormats(relatedXml('styles'), hasFlag('workbookPr', 'date1904')),
    awaitsCalculation: hasFlag('calcPr', 'fullCalcOnLoad'),
  };
}
