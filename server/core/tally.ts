import { NONE } from '../../shared/dataset.ts';

/** How often each code below `size` occurs. */
export function tally(codes: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (let at = 0; at < codes.length; at++) if (codes[at] !== NONE) counts[codes[at]]++;
  return counts;
}

/** The positions that hold a code, such as the items that have been decided. */
export function whereSet(codes: Int32Array): number[] {
  const positions: number[] = [];
  for (let at = 0; at < codes.length; at++) if (codes[at] !== NONE) positions.push(at);
  return positions;
}

/** Where each code's run would start if `codes` were sorted, and then where the last one would end. */
export function runStarts(codes: Int32Array, size: number): Int32Array {
  const starts = new Int32Array(size + 1);
  starts.set(tally(codes, size), 1);
  for (let code = 0; code < size; code++) starts[code + 1] += starts[code];
  return starts;
}
