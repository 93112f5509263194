import { NONE } from '../../../shared/dataset.ts';
import { PairCodes } from '../pair-codes.ts';
import type { Features } from './features.ts';
import type { Shortlists } from './shortlists.ts';

/** Roughly how much curvature one example adds to the loss, per squared value. */
const CURVATURE = 0.05;

/**
 * Where the features' weights lie, in blocks of one per label. A feature's weights are its block's times its scale.
 * Two things make the fit quick, and neither moves its optimum. Features that only one example has get weights in
 * proportion to their values, so they share a block. And a common feature's block is scaled down, to match the rest.
 */
export class WeightLayout {
  /** NONE for a feature that no example has. */
  readonly blockOf: Int32Array;
  readonly scaleOf: Float64Array;
  private readonly unitOfBlock: number[] = [];
  private readonly labelCount: number;
  /** How many other weights come before. */
  private readonly offset: number;
  /** Where labels are shortlisted, a block has weights only for those that its examples list. */
  private readonly placed?: PairCodes;

  constructor(
    { about, start, feature, value }: Features,
    examples: number[],
    lists: Shortlists,
    offset: number,
  ) {
    this.blockOf = new Int32Array(about.length).fill(NONE);
    this.scaleOf = new Float64Array(about.length);
    this.labelCount = lists.patterns.labelCount;
    this.offset = offset;
    this.placed = lists.width < this.labelCount ? new PairCodes() : undefined;
    const [holders, squares] = [new Int32Array(about.length), new Float64Array(about.length)];
    for (const item of examples) {
      for (let at = start[item]; at < start[item + 1]; at++) {
        holders[feature[at]]++;
        squares[feature[at]] += value[at] * value[at];
      }
    }
    for (const item of examples) {
      const features = [...feature.subarray(start[item], start[item + 1])];
      const own = features.filter((each) => holders[each] === 1);
      if (own.length > 0) this.addBlock(own, squares);
      for (const each of features) if (this.blockOf[each] === NONE) this.addBlock([each], squares);
    }
  }

  private addBlock(members: number[], squares: Float64Array): void {
    const square = members.reduce((sum, each) => sum + squares[each], 0);
    const unit = 1 / Math.sqrt(1 + CURVATURE * square);
    for (const each of members) {
      this.blockOf[each] = this.unitOfBlock.length;
      this.scaleOf[each] = unit * Math.sqrt(squares[each] / square);
    }
    this.unitOfBlock.push(unit);
  }

  /** Where a block's weight for a label is, or NONE if it has none. */
  find(block: number, label: number): number {
    const code = this.placed ? this.placed.find(block, label) : block * this.labelCount + label;
    return code === NONE ? NONE : this.offset + code;
  }

  /** The same, but gives it one. */
  place(block: number, label: number): number {
    this.placed?.add(block, label);
    return this.find(block, label);
  }

  /** For each weight, the factor that turns it into standard deviations of the prior. It is 1 for the others. */
  units(): Float64Array {
    const { placed, labelCount, unitOfBlock, offset } = this;
    const count = placed?.firsts.length ?? unitOfBlock.length * labelCount;
    const units = new Float64Array(offset + count).fill(1, 0, offset);
    for (let code = 0; code < count; code++)
      units[offset + code] = unitOfBlock[placed ? placed.firsts[code] : Math.floor(code / labelCount)];
    return units;
  }
}
