import { constants, deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import type { Chunks } from '../composed-table.ts';

/** A fixed date, so that the same content gives the same file. */
const mtime = new Date(2000, 0, 1);

const PIECE_SIZE = 1 << 20;

/** Node's zlib is several times as fast as fflate's. Flushed pieces of Deflate can be strung together. */
class Deflated extends ZipPassThrough {
  override compression = 8;
  private readonly held: Uint8Array[] = [];
  private heldSize = 0;

  protected override process(chunk: Uint8Array, isLast: boolean): void {
    this.held.push(chunk);
    if ((this.heldSize += chunk.length) < PIECE_SIZE && !isLast) return;
    this.heldSize = 0;
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(Buffer.concat(this.held.splice(0)), { level: 3, finishFlush }), isLast);
  }
}

/** An archive of these files, made as it is read. */
export function* zipChunks(files: Iterable<[path: string, content: Chunks]>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const [path, content] of files) {
    const entry = Object.assign(new Deflated(path), { mtime });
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
