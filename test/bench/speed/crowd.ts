import { closeSync, openSync, writeSync } from 'node:fs';
import { seededRandom } from '../../../server/core/random.ts';

/** Writes the votes of a synthetic crowd, whose mistakes often fall on the next label. Some labels are commoner. */
export function writeCrowd(path, { items, annotators, labels, votesPerItem }) {
  const random = seededRandom(7);
  const below = (count) => Math.floor(random() * count);
  const skills = Array.from({ length: annotators }, () => 0.35 + 0.6 * random());
  const file = openSync(path, 'w');
  let text = 'item,annotator,label\n';
  for (let item = 0; item < items; item++) {
    const truth = Math.floor(labels * random() ** 1.5);
    const voters = new Set();
    while (voters.size < votesPerItem) voters.add(below(annotators));
    for (const voter of voters) {
      const mistake = random() < 0.4 ? (truth + 1) % labels : below(labels);
      text += `i${item},w${voter},l${random() < skills[voter] ? truth : mistake}\n`;
    }
    if (text.length > 1e6) text = (writeSync(file, text), '');
  }
  writeSync(file, text);
  closeSync(file);
  return path;
}
