import type { Row } from '../containers/grid.ts';
import { collect } from '../joining/collect.ts';
import { passageIdReader, spanReaderOf, type Passage } from '../joining/marked-texts.ts';
import { Codes } from '../names.ts';
import type { Table } from '../tables/table.ts';
import type { UnderstoodFile } from '../understand.ts';

/** A file's rows, each with its item. A text with spans has its first token's. */
export interface PlacedFile {
  file: UnderstoodFile;
  rows: { row: Row; item: number }[];
  /** The texts with spans, and the item of each of their tokens. */
  passageOf: (row: Row) => { tokens: Passage['tokens']; items: number[] } | undefined;
}

/** Reads all the files again, to find which items the rows of the `wanted` ones stand for. */
export function placeRows(files: UnderstoodFile[], wanted: UnderstoodFile[], ids: string[]): PlacedFile[] {
  const rowsOf = new Map<Table, PlacedFile['rows']>(wanted.map(({ table }) => [table, []]));
  const { collected, passages } = collect(files, (table, row, item) =>
    rowsOf.get(table)?.push({ row, item }),
  );
  const known = new Codes(ids);
  const itemOf = collected.items.names.map((id) => known.add(id));
  return wanted.map((file) => {
    const idIn = spanReaderOf(file) && passageIdReader(file);
    return {
      file,
      rows: (rowsOf.get(file.table) ?? []).map(({ row, item }) => ({ row, item: itemOf[item] })),
      passageOf(row) {
        const passage = idIn && passages.get(idIn(row));
        return (
          passage && {
            tokens: passage.tokens,
            items: itemOf.slice(passage.first, passage.first + passage.tokens.length),
          }
        );
      },
    };
  });
}

export const itemsIn = ({ rows, passageOf }: PlacedFile): Set<number> =>
  new Set(rows.flatMap(({ row, item }) => passageOf(row)?.items ?? item));

/** Files of spans, with only the texts that these tokens are in. Other files have to be read whole. */
export function narrowedTo(tokenIds: string[], files: UnderstoodFile[]): UnderstoodFile[] {
  if (!files.every(spanReaderOf)) return files;
  const texts = new Set(tokenIds.map((id) => id.slice(0, id.lastIndexOf(':'))));
  return files.map((file) => {
    const idIn = passageIdReader(file);
    const eachRow: Table['eachRow'] = (visit) =>
      file.table.eachRow((row) => texts.has(idIn(row)) && visit(row));
    return { ...file, table: { ...file.table, eachRow } };
  });
}
