import { NONE } from '../../../shared/dataset.ts';
import { PairCodes } from '../pair-codes.ts';
import type { Random } from '../random.ts';
import type { VotePatterns } from '../vote-patterns.ts';

/** An annotator either knows the true label and votes for it, or guesses in a style of their own. */
export interface MaceParameters extends Pick<VotePatterns, 'cellAnnotator' | 'cellLabel'> {
  /** Per annotator: the weight of knowing, which is reported as competence. */
  knowing: Float64Array;
  /** Per cell: the weight of that annotator guessing and picking that label. */
  guessed: Float64Array;
}

const START_NOISE = 0.5;

/** The reference program's start: every weight is 1 plus noise, then normalised. */
export function randomParameters(patterns: VotePatterns, random: Random): MaceParameters {
  const { annotatorCount, labelCount, cellAnnotator, cellLabel } = patterns;
  const draw = () => 1 + START_NOISE * random();
  const knowing = new Float64Array(annotatorCount).map(() => {
    const knows = draw();
    return knows / (knows + draw());
  });
  // Labels that an annotator never used only enter the normaliser, so their mean stands in for a draw.
  const meanDraw = 1 + START_NOISE / 2;
  const style = new Float64Array(cellLabel.length).map(draw);
  const styleTotal = new Float64Array(annotatorCount).fill(labelCount * meanDraw);
  cellAnnotator.forEach((annotator, cell) => (styleTotal[annotator] += style[cell] - meanDraw));
  const guessed = style.map((weight, cell) => {
    const annotator = cellAnnotator[cell];
    return ((1 - knowing[annotator]) * weight) / styleTotal[annotator];
  });
  return { knowing, guessed, cellAnnotator, cellLabel };
}

/** An earlier fit's parameters, laid out for patterns whose cells may have changed since. */
export function carriedParameters(patterns: VotePatterns, earlier: MaceParameters): MaceParameters {
  const { labelCount, cellAnnotator, cellLabel } = patterns;
  const earlierCells = new PairCodes();
  earlier.cellAnnotator.forEach((annotator, cell) => earlierCells.add(annotator, earlier.cellLabel[cell]));
  const guessed = new Float64Array(cellLabel.length).map((_, cell) => {
    const before = earlierCells.find(cellAnnotator[cell], cellLabel[cell]);
    return before === NONE
      ? (1 - earlier.knowing[cellAnnotator[cell]]) / labelCount
      : earlier.guessed[before];
  });
  return { knowing: earlier.knowing, guessed, cellAnnotator, cellLabel };
}
