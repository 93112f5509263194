import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { fileError, UserError } from '../../../shared/errors.ts';
import { MAX_ROW_LENGTH } from '../../../shared/limits.ts';
import { encodingOf, type SourceFile } from '../source-file.ts';

/** A file with its text, which has no byte-order mark. */
export interface TextFile extends SourceFile {
  text: string;
}

export type TextEdit = [start: number, end: number, text: string];

/** In pieces, so that a large text need not be copied whole. The edits come in order. */
export function* spliced(whole: string, edits: Iterable<TextEdit>): Generator<string> {
  let from = 0;
  for (const [start, end, text] of edits) {
    yield whole.slice(from, start) + text;
    from = end;
  }
  yield whole.slice(from);
}

/** The file with these stretches of its text replaced, in its own encoding. */
export async function editedText(file: TextFile, edits: TextEdit[]): Promise<Uint8Array> {
  if (edits.length === 0) return file.bytes;
  const ordered = edits.toSorted((a, b) => a[0] - b[0]);
  const text = [...spliced(file.text, ordered)].join('');
  const { default: iconv } = await import('iconv-lite');
  const encoding = encodingOf(file);
  const addBOM = getBOMEncoding(file.bytes) !== null;
  const bytes = iconv.encode(text, encoding, { addBOM, invalidCharHandler: () => true });
  if (bytes) return bytes;
  throw new UserError(
    `A label has a character that ${encoding} cannot hold. Export the cleaned table instead.`,
  );
}

export function checkRowLength(name: string, place: number | string, length: number): void {
  if (length <= MAX_ROW_LENGTH) return;
  const problem = `the row has over ${MAX_ROW_LENGTH / 1e6} million characters.`;
  throw fileError(name, place, problem, 'Check the file’s line breaks and quotes.');
}

export const newlineOf = (text: string): '\n' | '\r' => (text.includes('\n') ? '\n' : '\r');

/** Visits each line, without its line break. */
export function eachLine(
  { name, text }: TextFile,
  visit: (content: string, line: number, at: number) => unknown,
): void {
  const newline = newlineOf(text);
  for (let at = 0, line = 1; at < text.length; line++) {
    const next = text.indexOf(newline, at);
    const end = next < 0 ? text.length : next;
    checkRowLength(name, line, end - at);
    if (visit(text.slice(at, end > at && text[end - 1] === '\r' ? end - 1 : end), line, at) === false) return;
    at = end + 1;
  }
}

/** The first lines, for recognising a format. */
export function firstLines(file: TextFile, most = 300): string[] {
  const lines: string[] = [];
  eachLine(file, (content) => lines.push(content.slice(0, 10_000)) < most);
  return lines;
}
