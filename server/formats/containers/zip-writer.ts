import { Zip, ZipDeflate } from 'fflate';
import type { Chunks } from '../composed-table.ts';

/** A fixed date, so that the same content gives the same file. */
const mtime = new Date(2000, 0, 1);

/** An archive of these files, made as it is read. */
export function* zipChunks(files: Iterable<[path: string, content: Chunks]>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const [path, content] of files) {
    const entry = Object.assign(new ZipDeflate(path, { level: 3 }), { mtime });
    zip.add(entry);
    for (const chunk of content) {
      entry.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
      if (ready.length > 0) yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
