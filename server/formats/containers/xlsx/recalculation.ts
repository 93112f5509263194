import type { Chunks } from '../../composed-table.ts';
import { spliced, type TextEdit } from '../text-file.ts';
import { partXml, relationsOf, relationsPath, type Workbook } from './package.ts';
import { elementsNamed, elementXml, prefixAt } from './xml.ts';

/**
 * Has Excel calculate the formulas again on opening, as it does for a file from an older version.
 * It then rebuilds the calculation chain, in which an overwritten formula would count as damage.
 */
export function forgetCalculation({ path, parts }: Workbook, output: Map<string, Chunks>): void {
  const patch = (part: string, splicesFor: (xml: string) => TextEdit[]) => {
    const xml = partXml(parts, part);
    output.set(part, spliced(xml, splicesFor(xml)));
  };
  patch(path, (xml) =>
    elementsNamed(xml, 'calcPr').map(({ attributes, start, end }) => [
      start,
      end,
      elementXml(`${prefixAt(xml, start)}calcPr`, { ...attributes, calcId: '0' }),
    ]),
  );
  const chain = relationsOf(parts, path).find(({ kind }) => kind === 'calcChain');
  if (!chain) return;
  output.delete(chain.path);
  patch(relationsPath(path), () => [[chain.start, chain.end, '']]);
  patch('[Content_Types].xml', (xml) =>
    elementsNamed(xml, 'Override')
      .filter(({ attributes }) => attributes.ContentType?.endsWith('.calcChain+xml'))
      .map(({ start, end }) => [start, end, '']),
  );
}
