import type { VoteMatrix } from '../../../shared/dataset.ts';
import { runStarts } from '../tally.ts';

export interface VoteIndex {
  /** The positions of an annotator's votes, in rising order of item. */
  castBy: (annotator: number) => Int32Array;
  itemOf: Int32Array;
}

export function indexByAnnotator({ itemCount, annotatorCount, start, annotator }: VoteMatrix): VoteIndex {
  const first = runStarts(annotator, annotatorCount);
  const next = first.slice();
  const [positions, itemOf] = [new Int32Array(annotator.length), new Int32Array(annotator.length)];
  for (let item = 0; item < itemCount; item++) {
    for (let vote = start[item]; vote < start[item + 1]; vote++) {
      positions[next[annotator[vote]]++] = vote;
      itemOf[vote] = item;
    }
  }
  return { castBy: (each) => positions.subarray(first[each], first[each + 1]), itemOf };
}
