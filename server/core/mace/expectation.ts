import type { Beliefs } from '../beliefs.ts';
import type { Known } from '../known.ts';
import type { VotePatterns } from '../vote-patterns.ts';
import type { MaceParameters } from './parameters.ts';

/** A score that passes this is divided by it. Counting those shifts is much quicker than working in logs. */
const HUGE = 1e150;

/**
 * MACE's E-step. Every label explains a vote as a guess; the voted label can also explain it as knowledge.
 * So a vote multiplies its own label's score by 1 + knowing / guessed, and no other,
 * and a pass costs O(votes), whatever the number of labels.
 */
export class Expectation {
  private readonly patterns: VotePatterns;
  private readonly known: Known;
  private readonly prior: Float64Array;
  /** Per row: the prior mass of the labels that are not candidates. */
  private readonly unlistedPrior: Float64Array;
  private readonly gain: Float64Array;
  /** Per candidate. Its posterior is its share of the row's total. */
  private readonly score: Float64Array;
  /** Per row: the evidence is total * HUGE ** shifts. */
  private readonly total: Float64Array;
  private readonly shifts: Int32Array;
  private readonly knownVotes: Float64Array;

  constructor(patterns: VotePatterns, known: Known, prior: Float64Array) {
    const { weight, candidateStart, candidateLabel, labelCount, cellVotes } = patterns;
    this.patterns = patterns;
    this.known = known;
    this.prior = prior;
    this.unlistedPrior = new Float64Array(weight.length);
    for (let row = 0; row < weight.length; row++) {
      if (candidateStart[row + 1] - candidateStart[row] === labelCount) continue;
      let mass = 1;
      for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++)
        mass -= prior[candidateLabel[at]];
      this.unlistedPrior[row] = Math.max(mass, 0);
    }
    this.gain = new Float64Array(cellVotes.length);
    this.score = new Float64Array(candidateLabel.length);
    this.total = new Float64Array(weight.length);
    this.shifts = new Int32Array(weight.length);
    this.knownVotes = new Float64Array(cellVotes.length);
  }

  /** Per cell, the expected number of votes that were cast from knowledge. The next run overwrites it. */
  run({ knowing, guessed }: MaceParameters): Float64Array {
    const { gain, knownVotes } = this;
    const { cellAnnotator } = this.patterns;
    for (let cell = 0; cell < gain.length; cell++)
      gain[cell] = 1 + knowing[cellAnnotator[cell]] / guessed[cell];
    knownVotes.set(this.known.rightVotes);
    this.countRightVotes(knownVotes);
    for (let cell = 0; cell < gain.length; cell++) {
      const knows = knowing[cellAnnotator[cell]];
      knownVotes[cell] *= knows / (knows + guessed[cell]);
    }
    return knownVotes;
  }

  private countRightVotes(rightVotes: Float64Array): void {
    const { prior, unlistedPrior, gain, score, total, shifts } = this;
    const { candidateStart, candidateLabel, voteStart, voteCell } = this.patterns;
    const { open } = this.known;
    for (let row = 0; row < open.length; row++) {
      const first = candidateStart[row];
      const end = candidateStart[row + 1];
      let sum = unlistedPrior[row];
      let rowShifts = 0;
      for (let at = first; at < end; at++) {
        let product = prior[candidateLabel[at]];
        let ahead = -rowShifts;
        for (let vote = voteStart[at], last = voteStart[at + 1]; vote < last; vote++) {
          if ((product *= gain[voteCell[vote]]) < HUGE) continue;
          product /= HUGE;
          ahead++;
        }
        for (; ahead < 0; ahead++) product /= HUGE;
        for (; ahead > 0; ahead--, rowShifts++) {
          for (let earlier = first; earlier < at; earlier++) score[earlier] /= HUGE;
          sum /= HUGE;
        }
        sum += score[at] = product;
      }
      const scale = open[row] / sum;
      for (let at = first; at < end; at++) {
        const share = scale * score[at];
        for (let vote = voteStart[at], last = voteStart[at + 1]; vote < last; vote++) {
          rightVotes[voteCell[vote]] += share;
        }
      }
      total[row] = sum;
      shifts[row] = rowShifts;
    }
  }

  /** Of the votes under the last run's parameters. Known labels are taken as given, not as evidence. */
  logLikelihood({ guessed }: MaceParameters): number {
    const { cellVotes } = this.patterns;
    const { open, rightVotes } = this.known;
    let sum = 0;
    for (let cell = 0; cell < cellVotes.length; cell++)
      sum += cellVotes[cell] * Math.log(guessed[cell]) + rightVotes[cell] * Math.log(this.gain[cell]);
    for (let row = 0; row < open.length; row++)
      sum += open[row] * (Math.log(this.total[row]) + this.shifts[row] * Math.log(HUGE));
    return sum;
  }

  /** The last run's posteriors, from each row's votes alone. */
  beliefs(): Beliefs {
    const { rowOfItem, candidateStart, candidateLabel } = this.patterns;
    const { score, total, shifts, unlistedPrior, prior } = this;
    const [probability, unlistedScale] = [new Float64Array(score.length), new Float64Array(total.length)];
    for (let row = 0; row < total.length; row++) {
      for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++)
        probability[at] = score[at] / total[row];
      if (unlistedPrior[row] > 0) unlistedScale[row] = HUGE ** -shifts[row] / total[row];
    }
    return { rowOfItem, candidateStart, candidateLabel, probability, unlistedScale, prior };
  }
}
