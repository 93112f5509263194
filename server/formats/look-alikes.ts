import { groupBy } from '../../shared/group-by.ts';
import { listed } from '../../shared/wording.ts';

/** A name without its case, spacing and width, a word without a full stop or quotes, and doccano's a#b in one order. */
export function spellingKey(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  return /\p{L}/u.test(plain)
    ? plain
        .replace(/^"|[."。]+$/g, '')
        .split(/(?<=.)#(?=.)/)
        .sort()
        .join('#')
    : plain;
}

/** The positions of names that look alike, in groups. */
export function lookAlikes(names: string[]): number[][] {
  const groups = groupBy(names.keys(), (position) => spellingKey(names[position]));
  return [...groups.values()].filter((group) => group.length > 1);
}

export function lookAlikeNotices(kind: 'labels' | 'annotators', names: string[]): string[] {
  const clashing = lookAlikes(names).flatMap((group) => group.map((position) => names[position]));
  if (clashing.length === 0) return [];
  return [
    `The ${kind} ${listed(clashing, 8)} look alike, and are kept apart. If they mean the same, spell them alike in the file.`,
  ];
}

/**
 * Labels that the votes show to be other spellings, such as "positive." for "Positive", each with its usual one.
 * Where one annotator writes a spelling, the others choose the usual one; a label of its own is agreed on.
 * `codeOf` takes a vote's label to its position in `labels`. With `always`, no evidence is needed. A label that is
 * to be `kept` is no misspelling.
 */
export function misspellings(
  labels: string[],
  votes: { item: Int32Array; label: Int32Array },
  codeOf: Int32Array,
  { always = false, kept }: { always?: boolean; kept: ReadonlySet<string> },
): Map<string, string> {
  const groups = lookAlikes(labels);
  const usualFor = new Map<string, string>();
  if (groups.length === 0) return usualFor;
  const uses = new Map(
    groups.flat().map((label) => [label, { total: 0, onItem: new Map<number, number>() }]),
  );
  votes.label.forEach((label, vote) => {
    const use = uses.get(codeOf[label]);
    if (!use) return;
    use.total++;
    use.onItem.set(votes.item[vote], (use.onItem.get(votes.item[vote]) ?? 0) + 1);
  });
  for (const group of groups) {
    const [usual, ...others] = [...uses]
      .filter(([label]) => group.includes(label))
      .map(([label, use]) => ({ name: labels[label], ...use }))
      .sort((a, b) => Number(kept.has(b.name)) - Number(kept.has(a.name)) || b.total - a.total);
    for (const { name, onItem } of others) {
      let lead = 0;
      for (const [item, count] of onItem) lead += count * ((usual.onItem.get(item) ?? 0) - (count - 1));
      if ((always || lead > 0) && !kept.has(name)) usualFor.set(name, usual.name);
    }
  }
  return usualFor;
}
