import { NONE } from '../../../shared/dataset.ts';
import { minimise } from '../minimise.ts';
import { softmax } from '../softmax.ts';
import { whereSet } from '../tally.ts';
import type { Content } from './content.ts';
import type { Features } from './features.ts';
import type { ItemLists } from './item-lists.ts';
import type { Shortlists } from './shortlists.ts';
import type { Table } from './table.ts';
import { WeightLayout } from './weight-layout.ts';

export type SignalName = 'votes' | 'scorers' | Content['compared'][number]['name'];

/** One source of evidence on every item and label, with the mean and spread of its weight before any decision. */
export interface Signal extends Table {
  name: SignalName;
  prior: number;
  spread: number;
}

const VOTER_SPREAD = 0.4;
const SEARCH = { iterations: 60, tolerance: 1e-4, memory: 4 };
/** As in `WeightLayout`, for the weights that every example shares. */
const SIGNAL_CURVATURE = 0.1;

/** A decided item, with its features as the blocks of weights that they use. */
interface Example {
  item: number;
  /** The decision's, on the item's shortlist. */
  column: number;
  blocks: number[];
  values: number[];
  /** For each block and column: where its weight is. */
  places: Int32Array;
}

/**
 * A conditional logit over the labels, trained on the decisions alone. A label's score adds up the signals, a
 * weight for each annotator who voted for it, and one for each feature of the item's content. All weights are
 * offsets from a Gaussian prior, so with no decisions the score is the prior's blend.
 */
export class Learner {
  private readonly itemLists: ItemLists;
  private readonly lists: Shortlists;
  private readonly signals: Signal[];
  private readonly content: Features;
  private readonly layout: WeightLayout;
  private readonly examples: Example[];
  /** The signals' weights, the annotators', and then the blocks'. */
  private readonly weights: Float64Array;
  /** For each weight, the factor that turns it into standard deviations of the prior. */
  private readonly unit: Float64Array;

  constructor(itemLists: ItemLists, signals: Signal[], content: Features, decided: Int32Array) {
    const [items, lists] = [whereSet(decided), itemLists.rows];
    this.itemLists = itemLists;
    this.lists = lists;
    this.signals = signals;
    this.content = content;
    this.layout = new WeightLayout(content, items, lists, signals.length + lists.patterns.annotatorCount);
    this.examples = items.map((item) => this.exampleOf(item, decided[item]));
    this.unit = this.layout.units();
    signals.forEach(
      ({ spread }, signal) =>
        (this.unit[signal] = 1 / Math.sqrt(1 + SIGNAL_CURVATURE * spread * items.length)),
    );
    this.weights = minimise((weights, gradient) => this.loss(weights, gradient), this.unit.length, SEARCH);
  }

  private exampleOf(item: number, decision: number): Example {
    const { layout, lists, content } = this;
    const sums = new Map<number, number>();
    for (let at = content.start[item]; at < content.start[item + 1]; at++) {
      const block = layout.blockOf[content.feature[at]];
      sums.set(block, (sums.get(block) ?? 0) + content.value[at] * layout.scaleOf[content.feature[at]]);
    }
    const labels = this.itemLists.write(item, new Int32Array(lists.width));
    const places = new Int32Array(sums.size * lists.width);
    let at = 0;
    for (const block of sums.keys()) for (const label of labels) places[at++] = layout.place(block, label);
    return {
      item,
      column: labels.indexOf(decision),
      blocks: [...sums.keys()],
      values: [...sums.values()],
      places,
    };
  }

  private weightOf(signal: number, weights: Float64Array): number {
    return this.signals[signal].prior + this.signals[signal].spread * this.unit[signal] * weights[signal];
  }

  private scoreWithoutContent(item: number, weights: Float64Array, scores: Float64Array): void {
    const { signals } = this;
    const { width, columnOf, patterns } = this.lists;
    const { candidateStart, voteStart, voteCell, cellAnnotator } = patterns;
    for (let column = 0; column < width; column++) scores[column] = 0;
    for (let signal = 0; signal < signals.length; signal++) {
      const { rowOfItem, values } = signals[signal];
      const first = (rowOfItem ? rowOfItem[item] : item) * width;
      const weight = this.weightOf(signal, weights);
      for (let column = 0; column < width; column++) scores[column] += weight * values[first + column];
    }
    const row = patterns.rowOfItem[item];
    for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
      for (let vote = voteStart[at]; vote < voteStart[at + 1] && columnOf[at] !== NONE; vote++)
        scores[columnOf[at]] += VOTER_SPREAD * weights[signals.length + cellAnnotator[voteCell[vote]]];
    }
  }

  private loss(weights: Float64Array, gradient: Float64Array): number {
    const { signals, unit } = this;
    const { width, columnOf, patterns } = this.lists;
    const { candidateStart, voteStart, voteCell, cellAnnotator } = patterns;
    let loss = 0;
    for (let at = 0; at < weights.length; at++)
      loss += ((gradient[at] = unit[at] * unit[at] * weights[at]) * weights[at]) / 2;
    const error = new Float64Array(width);
    for (const { item, column: own, values, places } of this.examples) {
      this.scoreWithoutContent(item, weights, error);
      for (let block = 0, at = 0; block < values.length; block++)
        for (let column = 0; column < width; column++) error[column] += values[block] * weights[places[at++]];
      loss -= Math.log(softmax(error)[own]--);
      for (let block = 0, at = 0; block < values.length; block++)
        for (let column = 0; column < width; column++)
          gradient[places[at++]] += values[block] * error[column];
      for (let signal = 0; signal < signals.length; signal++) {
        const { rowOfItem, values: table, spread } = signals[signal];
        const first = (rowOfItem ? rowOfItem[item] : item) * width;
        let sum = 0;
        for (let column = 0; column < width; column++) sum += error[column] * table[first + column];
        gradient[signal] += spread * unit[signal] * sum;
      }
      const row = patterns.rowOfItem[item];
      for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
        for (let vote = voteStart[at]; vote < voteStart[at + 1] && columnOf[at] !== NONE; vote++)
          gradient[signals.length + cellAnnotator[voteCell[vote]]] += VOTER_SPREAD * error[columnOf[at]];
      }
    }
    return loss;
  }

  private contentWeight(block: number, label: number): number {
    const place = this.layout.find(block, label);
    return place === NONE ? 0 : this.weights[place];
  }

  /** Writes the log scores of an item's shortlisted `labels` into `scores`. */
  score(item: number, labels: Int32Array, scores: Float64Array): Float64Array {
    const { content, layout } = this;
    this.scoreWithoutContent(item, this.weights, scores);
    for (let at = content.start[item]; at < content.start[item + 1]; at++) {
      const block = layout.blockOf[content.feature[at]];
      if (block === NONE) continue;
      const value = content.value[at] * layout.scaleOf[content.feature[at]];
      for (let column = 0; column < scores.length; column++)
        scores[column] += value * this.contentWeight(block, labels[column]);
    }
    return scores;
  }

  /**
   * A decided item's probabilities, nearly as if it had not been decided. At the optimum, each content weight is
   * the sum of the examples' pulls on it, so the item's own can be taken back out.
   */
  withoutOwnDecision(item: number, labels: Int32Array, decision: number): Float64Array {
    const { content } = this;
    const scores = this.score(item, labels, new Float64Array(labels.length));
    const error = softmax(scores.slice());
    error[labels.indexOf(decision)]--;
    const reach = content.value
      .subarray(content.start[item], content.start[item + 1])
      .reduce((sum, value) => sum + value * value, 0);
    return softmax(scores.map((score, column) => score + reach * error[column]));
  }

  /** How many items with this feature were decided as `label`. */
  decisionsWith(feature: number, label: number, decided: Int32Array): number {
    const block = this.layout.blockOf[feature];
    return this.examples.filter(({ item, blocks }) => decided[item] === label && blocks.includes(block))
      .length;
  }

  /** What each term adds to the log odds of `label` against `other`. Nothing, unless both are shortlisted. */
  pulls(item: number, label: number, other: number) {
    const { lists, content, weights, layout } = this;
    const { candidateStart, voteStart, voteCell, cellAnnotator, cellLabel } = lists.patterns;
    const labels = this.itemLists.write(item, new Int32Array(lists.width));
    const [column, otherColumn] = [labels.indexOf(label), labels.indexOf(other)];
    if (column < 0 || otherColumn < 0) return undefined;
    const signals = this.signals.map(({ name, rowOfItem, values }, signal) => {
      const first = (rowOfItem ? rowOfItem[item] : item) * lists.width;
      const lead = values[first + column] - values[first + otherColumn];
      return { name, pull: this.weightOf(signal, weights) * lead };
    });
    const row = lists.patterns.rowOfItem[item];
    const voters = [...voteCell.subarray(voteStart[candidateStart[row]], voteStart[candidateStart[row + 1]])]
      .filter((cell) => cellLabel[cell] === label)
      .map((cell) => cellAnnotator[cell])
      .map((annotator) => ({ annotator, pull: VOTER_SPREAD * weights[signals.length + annotator] }));
    const features = [...content.feature.subarray(content.start[item], content.start[item + 1])].flatMap(
      (feature, at) => {
        const block = layout.blockOf[feature];
        if (block === NONE) return [];
        const value = content.value[content.start[item] + at] * layout.scaleOf[feature];
        const lead = this.contentWeight(block, label) - this.contentWeight(block, other);
        return [{ ...content.about[feature], feature, pull: value * lead }];
      },
    );
    return { signals, voters, features };
  }
}
