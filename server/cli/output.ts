import { once } from 'node:events';

let hasStatusLine = false;

/**
 * Replaces a terminal's status line, or removes it. The cursor waits on the line below, which Ctrl-C thus leaves clean:
 * no listener could tidy up in the middle of a calculation.
 */
export function setStatusLine(text?: string): void {
  const erased = hasStatusLine ? '\r\x1b[A\x1b[J' : '';
  hasStatusLine = text !== undefined;
  const line = text === undefined ? '' : `${text.slice(0, (process.stderr.columns || Infinity) - 1)}\n`;
  if (erased || line) process.stderr.write(erased + line);
}

/** Notices go to standard error, so that results can be piped. */
export function tell(...notices: string[]): void {
  for (const notice of notices) {
    setStatusLine();
    console.error(notice);
  }
}

export async function print(chunks: Iterable<string | Uint8Array>): Promise<void> {
  for (const chunk of chunks) {
    if (process.stdout.isTTY) setStatusLine();
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

/** Rows as lines, with columns aligned to the right unless `isText` picks them. */
export function table(rows: string[][], isText: (column: number) => boolean = () => false): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  return rows
    .map((cells) =>
      cells
        .map((cell, column) => cell[isText(column) ? 'padEnd' : 'padStart'](widths[column]))
        .join('   ')
        .trimEnd(),
    )
    .join('\n');
}
