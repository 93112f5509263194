// Prints the milliseconds of the library's first call in a new process, on rows that are already in memory.
import { readFileSync } from 'node:fs';
import * as goldpan from 'goldpan';
import Papa from 'papaparse';

const [method, input] = process.argv.slice(2);

/** Ten clouds of 64 dimensions that overlap a little. */
function vectors(count) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const centres = Array.from({ length: 10 }, () => Float32Array.from({ length: 64 }, () => random() / 2));
  return Array.from({ length: count }, (_, item) => ({
    label: item % 10,
    vector: centres[item % 10].map((centre) => centre + random()),
  }));
}

const rows =
  method === 'trustScore'
    ? vectors(Number(input))
    : Papa.parse(readFileSync(input, 'utf8'), { header: true, skipEmptyLines: true }).data;
const started = performance.now();
await goldpan[method](rows);
console.log(performance.now() - started);
