import { NONE, type VoteMatrix } from '../../shared/dataset.ts';

/** Renumbers codes without gaps, in their old order. `used` has the old code of each new one. */
function compacted(codes: number[]): { codes: Int32Array; used: number[] } {
  const used = [...new Set(codes)].sort((a, b) => a - b);
  const codeOf = new Map(used.map((old, code) => [old, code]));
  return { codes: new Int32Array(codes.map((old) => codeOf.get(old) ?? 0)), used };
}

/** The votes on some items, with only the annotators and labels that they involve, whose old codes are listed. */
export function pickVotes(
  all: VoteMatrix,
  items: readonly number[],
): { votes: VoteMatrix; annotators: number[]; labels: number[] } {
  const picked: number[] = [];
  const start = new Int32Array(items.length + 1);
  items.forEach((item, at) => {
    for (let vote = all.start[item]; vote < all.start[item + 1]; vote++) picked.push(vote);
    start[at + 1] = picked.length;
  });
  const annotators = compacted(picked.map((vote) => all.annotator[vote]));
  const labels = compacted(picked.map((vote) => all.label[vote]));
  const votes: VoteMatrix = {
    itemCount: items.length,
    annotatorCount: annotators.used.length,
    labelCount: labels.used.length,
    start,
    annotator: annotators.codes,
    label: labels.codes,
  };
  return { votes, annotators: annotators.used, labels: labels.used };
}

/** One annotator's vote on each item, or NONE. */
export function votesOf(votes: VoteMatrix, annotator: number): Int32Array {
  const labels = new Int32Array(votes.itemCount).fill(NONE);
  for (let item = 0; annotator !== NONE && item < votes.itemCount; item++) {
    for (let vote = votes.start[item]; vote < votes.start[item + 1]; vote++) {
      if (votes.annotator[vote] === annotator) labels[item] = votes.label[vote];
    }
  }
  return labels;
}
