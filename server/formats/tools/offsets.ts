import type { Extent, TextSpan } from '../tables/table.ts';
import type { FileSpan } from './tool.ts';

/** Python counts code points and JavaScript UTF-16 units, which differ after an emoji. */
export type OffsetUnit = 'code points' | 'UTF-16 units';

export const otherUnit = (unit: OffsetUnit): OffsetUnit =>
  unit === 'code points' ? 'UTF-16 units' : 'code points';

/** Label Studio writes a line break in a span's text as \n, and may trim it. */
const bare = (text: string): string => text.replace(/\\n|\s/g, '');

/** Converts between a text's offsets in some unit and those in UTF-16. */
export class Ruler {
  private readonly text: string;
  /** Where each code point begins, if any takes two units. */
  private readonly starts?: number[];

  constructor(text: string) {
    this.text = text;
    if (/[\uD800-\uDBFF]/.test(text))
      this.starts = [...Array.from(text.matchAll(/./gsu), ({ index }) => index), text.length];
  }

  inText({ start, end }: Extent, unit: OffsetUnit): Extent {
    const { starts } = this;
    return starts && unit === 'code points'
      ? { start: starts[start] ?? Infinity, end: starts[end] ?? Infinity }
      : { start, end };
  }

  inFile({ start, end }: Extent, unit: OffsetUnit): Extent {
    const { starts } = this;
    return starts && unit === 'code points'
      ? { start: starts.indexOf(start), end: starts.indexOf(end) }
      : { start, end };
  }

  private fits(span: FileSpan, unit: OffsetUnit): boolean {
    const { start, end } = this.inText(span, unit);
    const slice = this.text.slice(start, end);
    const { text = slice } = span;
    if (start < 0 || end > this.text.length || bare(slice) === '') return false;
    return text === slice || bare(text) === bare(slice);
  }

  private isWholeWords(span: FileSpan, unit: OffsetUnit): boolean {
    const { start, end } = this.inText(span, unit);
    const splitsWord = (at: number) =>
      at > 0 && /^([\p{L}\p{N}]{2}|[\u{10000}-\u{10FFFF}])$/u.test(this.text.slice(at - 1, at + 1));
    return !splitsWord(start) && !splitsWord(end) && !/^\s|\s$/.test(this.text.slice(start, end));
  }

  /** How many more of the spans speak for `unit` than for the other. */
  leaning(spans: FileSpan[], unit: OffsetUnit): number {
    const rightIn = (each: OffsetUnit) =>
      spans.filter(
        (span) => this.fits(span, each) && (span.text !== undefined || this.isWholeWords(span, each)),
      );
    return this.starts ? rightIn(unit).length - rightIn(otherUnit(unit)).length : 0;
  }

  /** In the file's unit, unless its text shows that it has the other. */
  placed(span: FileSpan, unit: OffsetUnit): TextSpan {
    const own = [unit, otherUnit(unit)].find((each) => this.fits(span, each));
    // Spreading these two into the result takes many times as long.
    const { start, end } = this.inText(span, own ?? unit);
    return { start, end, label: span.label, source: span.source, isBroken: !own };
  }
}
