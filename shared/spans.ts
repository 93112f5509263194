/** The type in a `B-` or `I-` tag, or undefined for any other label. */
export const spanType = (label: string): string | undefined => /^[BI](-.+|)$/.exec(label)?.[1];

export const mayFollow = (before: string, label: string): boolean =>
  !label.startsWith('I') || spanType(label) === undefined || spanType(before) === spanType(label);

export interface Span {
  first: number;
  last: number;
  type: string;
}

/** As conlleval reads them: an `I-` that continues nothing opens a span. `opens` says where sentences start. */
export function spansIn(labels: string[], opens: (at: number) => boolean = () => false): Span[] {
  const spans: Span[] = [];
  labels.forEach((label, at) => {
    const [type, open] = [spanType(label), spans.at(-1)];
    if (type === undefined) return;
    if (label.startsWith('I') && open?.last === at - 1 && open.type === type && !opens(at)) open.last = at;
    else spans.push({ first: at, last: at, type });
  });
  return spans;
}

/** The F1 of spans with exactly the right ends and type. */
export function spanF1(found: Span[], right: Span[]): number {
  const keyOf = ({ first, last, type }: Span) => `${first} ${last} ${type}`;
  const rightKeys = new Set(right.map(keyOf));
  const hits = found.filter((span) => rightKeys.has(keyOf(span))).length;
  return found.length + right.length === 0 ? 1 : (2 * hits) / (found.length + right.length);
}

/** The tags that make `length` tokens one span of `label`'s type or, if it has none, give them all that label. */
export function tagsFor(label: string, length: number): string[] {
  const type = length > 1 ? spanType(label) : undefined;
  const tags = new Array<string>(length).fill(type === undefined ? label : `I${type}`);
  return type === undefined ? tags : tags.fill(`B${type}`, 0, 1);
}
