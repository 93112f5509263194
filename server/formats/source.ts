import { fileError } from '../../shared/errors.ts';
import { once } from '../../shared/once.ts';
import { bufferOf } from './containers/bytes.ts';
import type { Grid } from './containers/grid.ts';
import type { Records } from './containers/records.ts';
import type { TextFile } from './containers/text-file.ts';
import { decodeText, type SourceFile } from './source-file.ts';

const SIGNATURES = { zip: 'PK\x03\x04', parquet: 'PAR1', npy: '\x93NUMPY' };
const UNREADABLE = [
  [
    '\xD0\xCF\x11\xE0',
    'this is an old or encrypted Office file.',
    'Save it as xlsx without a password, or as CSV.',
  ],
  ['\x1F\x8B', 'it is compressed with gzip.', 'Unpack it first.'],
  ['ARROW1', 'this is an Arrow file.', 'Save it as Parquet.'],
  ['\xFF\xFF\xFF\xFF', 'this is an Arrow file.', 'Save it as Parquet.'],
  ['%PDF-', 'this is a PDF file.', 'Save the table as CSV or xlsx.'],
];

export interface Sheet {
  sheet: string;
  grid: Grid;
}

/** A file, opened only as far as the formats that look at it ask, and each way only once. */
export function openSource(file: SourceFile) {
  const bytes = bufferOf(file.bytes);
  const startsWith = (signature: string) => bytes.toString('latin1', 0, signature.length) === signature;
  for (const [signature, problem, remedy] of UNREADABLE)
    if (startsWith(signature)) throw fileError(file.name, undefined, problem, remedy);
  const binary = (['zip', 'parquet', 'npy'] as const).find((name) => startsWith(SIGNATURES[name]));
  const text = once((): TextFile => ({ ...file, text: decodeText(file) }));
  const container = once(() => {
    // A zip file lists its names unpacked.
    if (binary) return binary === 'zip' && bytes.includes('xl/workbook') ? 'xlsx' : binary;
    return /^(\s*(\{\s*["'}]|\[\s*[[{\]])|(.*\r?\n){1,2}\{".*\}\r?\n)/.test(text().text) ? 'json' : 'text';
  });
  return {
    file,
    isBinary: binary !== undefined,
    container,
    text,
    sheets: once(async (): Promise<Sheet[]> =>
      (await import('./containers/xlsx/open.ts')).openWorkbook(file),
    ),
    records: once(async (): Promise<Records> => {
      if (binary === 'parquet') return (await import('./containers/parquet/open.ts')).openParquet(file);
      return (await import('./containers/json.ts')).openJson(text());
    }),
  };
}

export type Source = ReturnType<typeof openSource>;
