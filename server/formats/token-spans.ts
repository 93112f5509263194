import { spansIn, tagsFor } from '../../shared/spans.ts';
import type { Extent, MarkedText, TextSpan } from './tables/table.ts';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** A word, or else one character with whatever is attached to it. Scripts without spaces go by character. */
const TOKEN = new RegExp(
  String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}]\p{M}{0,30}){1,1000}|\p{RI}{2}|\S(?:[\p{M}\p{EMod}]|\u200d\S){0,30}`,
  'gu',
);

/** matchAll would copy the pattern for each text. */
function wordsOf(text: string): Extent[] {
  const words: Extent[] = [];
  for (let word; (word = TOKEN.exec(text));) words.push({ start: word.index, end: TOKEN.lastIndex });
  return words;
}

/** A text's tokens: a tool's own if it has them, and cut wherever a span begins or ends. */
export function tokensOf(text: string, markings: MarkedText[]): Extent[] {
  const isSound = (tokens: Extent[]) =>
    tokens.every(
      ({ start, end }, at) => start >= (tokens[at - 1]?.end ?? 0) && start <= end && end <= text.length,
    );
  const whole =
    markings.map(({ tokens }) => tokens).find((tokens) => tokens && isSound(tokens)) ?? wordsOf(text);
  const cuts = new Set<number>();
  for (const { spans } of markings)
    for (const { start, end, isBroken } of spans) if (!isBroken) cuts.add(start).add(end);
  const tokens: Extent[] = [];
  for (const token of whole) {
    for (let start = token.start, end = start + 1; end <= token.end; end++) {
      if (end < token.end && !cuts.has(end)) continue;
      if (text.slice(start, end).trim() !== '') tokens.push({ start, end });
      start = end;
    }
  }
  return tokens;
}

/** The first position at which `isPast` holds, as it does from there on. */
function firstWhere(tokens: Extent[], isPast: (token: Extent) => boolean): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(tokens[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * One annotator's spans as IOB2 tags, and the span that begins at each token. Of spans that overlap, the longest
 * counts. A broken span leaves its tokens without a tag.
 */
export function tagsOf(tokens: Extent[], spans: TextSpan[], note?: (noun: string, rule: string) => void) {
  const tags = tokens.map(() => 'O');
  const begun = new Map<number, TextSpan>();
  for (const span of spans.toSorted(
    (a, b) => Number(a.isBroken) - Number(b.isBroken) || b.end - b.start - (a.end - a.start),
  )) {
    const [first, end] = [
      firstWhere(tokens, (token) => token.end > span.start),
      firstWhere(tokens, (token) => token.start >= span.end),
    ];
    if (span.isBroken || first >= end) {
      note?.('span', 'with offsets that do not match the text left out');
      for (let at = first; at < end; at++) if (tags[at] === 'O') tags[at] = '';
    } else if (tags.slice(first, end).some((tag) => tag !== 'O'))
      note?.('span', 'overlapping a longer one left out');
    else {
      if (tokens[first].start < span.start || tokens[end - 1].end > span.end)
        note?.('span', 'widened to whole tokens');
      tagsFor(`B-${span.label.trim()}`, end - first).forEach((tag, at) => (tags[first + at] = tag));
      begun.set(first, span);
    }
  }
  return { tags, begun };
}

/**
 * The spans that `tags` stand for. Those of `old` that they keep, or never stood for, stay as they were, and one
 * that they change lends its source to the span that takes its place.
 */
export function spansFor(tokens: Extent[], tags: string[], old: TextSpan[]): TextSpan[] {
  const { tags: oldTags, begun } = tagsOf(tokens, old);
  const [before, after] = [spansIn(oldTags), spansIn(tags)];
  const keyOf = ({ first, last, type }: (typeof before)[number]) => `${first} ${last} ${type}`;
  const [had, has] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  const gone = new Map(
    before.filter((span) => !has.has(keyOf(span))).map((span) => [begun.get(span.first), span]),
  );
  const fresh = after.filter((span) => !had.has(keyOf(span)));
  const placed = ({ first, last, type }: (typeof before)[number]): TextSpan => ({
    start: tokens[first].start,
    end: tokens[last].end,
    label: type.slice(1),
  });
  const kept = old.flatMap((span): TextSpan[] => {
    const was = gone.get(span);
    if (!was) return [{ ...span, isUnchanged: true }];
    const heir = fresh.findIndex(({ first, last }) => first <= was.last && last >= was.first);
    return heir < 0 ? [] : [{ ...placed(fresh.splice(heir, 1)[0]), source: span.source }];
  });
  return [...kept, ...fresh.map(placed)];
}
