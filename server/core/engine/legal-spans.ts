import { NONE } from '../../../shared/dataset.ts';
import { mayFollow } from '../../../shared/spans.ts';
import { indexOfMost } from '../softmax.ts';
import { whereSet } from '../tally.ts';
import type { Posterior } from './posterior.ts';

/** Even decisions that contradict one another must leave their sentence some reading. */
const LEAST_CHANCE = 1e-12;

/** How many tokens on either side of a decided one may belong to its span. */
const REACH = 20;

function normalise(values: Float64Array): void {
  const total = values.reduce((a, b) => a + b, 0) || 1;
  for (let at = 0; at < values.length; at++) values[at] /= total;
}

/** What IOB2 allows in a dataset's sentences: `I-X` only after `B-X` or `I-X`. */
export class SpanRules {
  private readonly labelCount: number;
  private readonly labels: string[];
  private readonly groups: string[];
  /** By the label before, with one more row for the start of a sentence: 1 for each label that may follow. */
  private readonly allowed: Uint8Array[];

  constructor(labels: string[], groups: string[]) {
    this.labelCount = labels.length;
    this.labels = labels;
    this.groups = groups;
    this.allowed = [...labels, 'O'].map((before) =>
      Uint8Array.from(labels, (label) => Number(mayFollow(before, label))),
    );
  }

  private opens = (item: number): boolean => this.groups[item - 1] !== this.groups[item];

  /** In IOB1 and IO tagging most spans open with `I-`, and these rules must stay out of it. */
  fit(labels: Int32Array): boolean {
    const start = this.allowed[this.labelCount];
    const isIllegal = (label: number, item: number) =>
      !(this.opens(item) ? start : this.allowed[labels[item - 1]])[label];
    const begins = start.map((may, label) =>
      Number(may === 1 && this.allowed[label].some((follows, next) => follows > start[next])),
    );
    return labels.filter(isIllegal).length <= labels.filter((label) => begins[label]).length;
  }

  /** By token: the tags that it needs in order to open or continue the span of a decided token near it. */
  tagsNeeded(decided: Int32Array): Map<number, number[]> {
    const { labels, groups } = this;
    const needed = new Map<number, number[]>();
    for (const item of whereSet(decided)) {
      const tag = labels[decided[item]];
      const [begin, inside] = ['B', 'I'].map((prefix) => labels.indexOf(prefix + tag.slice(1)));
      for (const [step, tags] of [
        [-1, decided[item] === inside ? [begin, inside] : []],
        [1, [inside]],
      ] as const) {
        const known = tags.filter((each) => each !== NONE);
        const isOpen = (token: number) =>
          groups[token] === groups[item] && decided[token] === NONE && Math.abs(token - item) <= REACH;
        for (let token = item + step; isOpen(token); token += step)
          needed.set(token, [...(needed.get(token) ?? []), ...known]);
      }
    }
    return needed;
  }

  /** Takes all weight off the forbidden sequences, in place, by forward-backward. */
  constrain({ width, label, probability }: Posterior): void {
    const { labelCount, allowed, groups } = this;
    const row = (values: Float64Array, first: number) => values.subarray(first, first + width);
    const forward = new Float64Array(probability.length);
    for (let item = 0, first = 0; item < groups.length; item++, first += width) {
      const opens = this.opens(item);
      for (let at = first; at < first + width; at++) {
        let reach = opens ? allowed[labelCount][label[at]] : 0;
        for (let before = first - width; before < first && !opens; before++)
          reach += forward[before] * allowed[label[before]][label[at]];
        forward[at] = reach * (probability[at] + LEAST_CHANCE);
      }
      normalise(row(forward, first));
    }
    const [backward, ahead] = [new Float64Array(width), new Float64Array(width)];
    for (let item = groups.length - 1, first = item * width; item >= 0; item--, first -= width) {
      const closes = this.opens(item + 1);
      backward.fill(Number(closes));
      for (let column = 0; column < width && !closes; column++) {
        const follows = allowed[label[first + column]];
        for (let next = 0; next < width; next++)
          backward[column] += follows[label[first + width + next]] * ahead[next];
      }
      normalise(backward);
      for (let column = 0, at = first; column < width; column++, at++) {
        ahead[column] = backward[column] * (probability[at] + LEAST_CHANCE);
        probability[at] = backward[column] * forward[at];
      }
      normalise(row(probability, first));
    }
  }

  /** The legal sequence whose labels are likeliest together, by Viterbi. Each label's own best need not be legal. */
  bestLabels({ width, label, probability }: Posterior): Int32Array {
    const { labelCount, allowed, groups } = this;
    const best = new Float64Array(probability.length).fill(-Infinity);
    /** A column of the item before. */
    const cameFrom = new Uint16Array(probability.length);
    for (let item = 0, first = 0; item < groups.length; item++, first += width) {
      const opens = this.opens(item);
      for (let at = first; at < first + width; at++) {
        if (opens && allowed[labelCount][label[at]]) best[at] = 0;
        for (let column = 0, before = first - width; column < width && !opens; column++, before++) {
          if (best[before] <= best[at] || !allowed[label[before]][label[at]]) continue;
          best[at] = best[before];
          cameFrom[at] = column;
        }
        best[at] += Math.log(probability[at] + LEAST_CHANCE);
      }
    }
    const labels = new Int32Array(groups.length);
    for (let item = groups.length - 1, column = 0; item >= 0; item--) {
      const first = item * width;
      column = this.opens(item + 1)
        ? indexOfMost(best.subarray(first, first + width))
        : cameFrom[first + width + column];
      labels[item] = label[first + column];
    }
    return labels;
  }
}
