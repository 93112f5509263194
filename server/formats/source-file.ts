import { basename, dirname, posix } from 'node:path';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { fileError, UserError } from '../../shared/errors.ts';
import { quoted } from '../../shared/wording.ts';

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
  /** UTF-8 unless named. A byte-order mark overrules it. */
  encoding?: string;
}

export function encodingOf({ bytes, encoding = 'utf-8' }: SourceFile): string {
  const name = getBOMEncoding(bytes) ?? normalizeEncoding(encoding);
  if (name && name !== 'replacement') return name;
  throw new UserError(`${quoted(encoding)} is not a known encoding. Try windows-1252 or shift_jis.`);
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** The file's text, without a byte-order mark. */
export function decodeText(file: SourceFile): string {
  const encoding = encodingOf(file);
  const remedy =
    'Save it in UTF-8, or name its encoding (on the command line: --encoding windows-1252, or shift_jis, for example).';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(file.bytes);
  } catch {
    const damaged = new TextDecoder(encoding).decode(file.bytes);
    const line = lineAt(damaged, damaged.indexOf('\uFFFD'));
    throw fileError(file.name, line, `this is not valid ${encoding.toUpperCase()} text.`, remedy);
  }
  const nul = text.indexOf('\0');
  if (nul >= 0)
    throw fileError(file.name, lineAt(text, nul), 'it has a NUL byte, so it is not plain text.', remedy);
  return text;
}

/** A file's name, with its folder if another of `paths` has the same. */
export function shortName(path: string, paths: string[]): string {
  const name = basename(path);
  const isShared = paths.some((other) => other !== path && basename(other) === name);
  return isShared ? posix.join(basename(dirname(path)), name) : name;
}
