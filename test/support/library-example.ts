import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const page = readFileSync(join(import.meta.dirname, '../../docs/library.md'), 'utf8');

/** The example in docs/library.md, and what its comments say that it prints. */
export const EXAMPLE = /```ts\n(.*?)```/s.exec(page)[1];
export const EXAMPLE_PRINTS = [...EXAMPLE.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
