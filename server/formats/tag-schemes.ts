import type { Scheme } from '../../shared/imports.ts';
import { mayFollow, spansIn, spanType } from '../../shared/spans.ts';

export const isSpanTag = (tag: string): boolean => /^(O|[BIESLU](-.+)?)$/.test(tag);

export const areIob2Tags = (labels: string[]): boolean =>
  labels.length > 1 && labels.every((label) => /^(O|[BI](-.+)?)$/.test(label));

/** The prefixes of a span's last tag, and of a span of one token. */
const ENDINGS = { bioes: { last: 'E', only: 'S' }, bilou: { last: 'L', only: 'U' } };

/** One tag of any scheme, without what it says about the span's end. */
export const withoutEnding = (tag: string): string =>
  /^[ELSU](-|$)/.test(tag) ? ('EL'.includes(tag[0]) ? 'I' : 'B') + tag.slice(1) : tag;

/** Works out a column's scheme from its sentences, in which a missing tag is empty. */
export class SchemeGuesser {
  private readonly tags = new Set<string>();
  private opensInside = false;
  private opensWithB = false;

  add(tags: string[]): void {
    tags.forEach((tag, at) => {
      if (tag) this.tags.add(tag);
      const [type, before] = [spanType(tag), at > 0 ? tags[at - 1] : 'O'];
      if (type === undefined || before === '' || spanType(before) === type) return;
      if (tag.startsWith('B')) this.opensWithB = true;
      else this.opensInside = true;
    });
  }

  /** Null if they are not span tags. */
  scheme(): Scheme | null {
    const tags = [...this.tags];
    const uses = (prefixes: string) => tags.some((tag) => prefixes.includes(tag[0]));
    const isBareWithoutB = !tags.some((tag) => tag.includes('-')) && !uses('B') && uses('ESLU');
    if (tags.length === 0 || !tags.every(isSpanTag) || isBareWithoutB) return null;
    if (uses('ES')) return 'bioes';
    if (uses('LU')) return 'bilou';
    return this.opensInside && !this.opensWithB ? 'iob1' : 'iob2';
  }
}

/** A sentence in IOB2, in which goldpan compares tags. An IOB2 sentence stays as it is, even if invalid. */
export function toIob2(tags: string[], scheme: Scheme): string[] {
  return tags.map((tag, at) => {
    const plain = withoutEnding(tag);
    const before = at > 0 ? tags[at - 1] : 'O';
    if (scheme === 'iob2' || before === '') return plain;
    const continues = mayFollow(before === withoutEnding(before) ? before : 'O', plain);
    return continues ? plain : `B${plain.slice(1)}`;
  });
}

/** A valid sentence in `scheme`, from IOB2 tags. An I that continues nothing opens a span. */
export function fromIob2(tags: string[], scheme: Scheme): string[] {
  const written = [...tags];
  for (const { first, last, type } of spansIn(tags)) {
    const touches = spanType(tags[first - 1] ?? 'O') === type;
    written[first] = `${scheme === 'iob1' && !touches ? 'I' : 'B'}${type}`;
    if (scheme === 'bioes' || scheme === 'bilou')
      written[last] = ENDINGS[scheme][first === last ? 'only' : 'last'] + type;
  }
  return written;
}

/** The positions of the tags that `scheme` does not allow where they stand. Those beside a missing tag pass. */
export function invalidTags(tags: string[], scheme: Scheme, inIob2 = toIob2(tags, scheme)): number[] {
  const invalid: number[] = [];
  fromIob2(inIob2, scheme).forEach((valid, at) => {
    if (tags[at] !== valid && tags[at - 1] !== '' && tags[at + 1] !== '') invalid.push(at);
  });
  return invalid;
}
