import { NONE } from '../../shared/dataset.ts';
import { counted, listed } from '../../shared/wording.ts';
import { entropies, type Beliefs } from '../core/beliefs.ts';
import { fitMace } from '../core/mace/fit.ts';
import type { Training } from '../core/mace/maximisation.ts';
import { whereSet } from '../core/tally.ts';
import { lookAlikeNotices } from '../formats/look-alikes.ts';
import { checkNumber, readControls, readMaceCsv, readPriors, readTestLabels } from '../formats/mace-files.ts';
import { readLocalFile } from './local-files.ts';
import { javaDouble, pythonFloat } from './mace-numbers.ts';
import { labelPredictor, numberPredictor } from './mace-predictions.ts';

/** The flags of MACE.jar and of its Python port. Whatever is left out takes its default there. */
export interface MaceFlags {
  /** Follow the port where the two differ. */
  python?: boolean;
  em?: boolean;
  /** Whether --alpha or --beta came after the last --em. */
  priorFollowsEm?: boolean;
  alpha: number;
  beta: number;
  smoothing?: number;
  iterations: number;
  restarts: number;
  threshold: number;
  controls?: string;
  priors?: string;
  test?: string;
  prefix?: string;
  continuous?: boolean;
  distribution?: boolean;
  entropies?: boolean;
  headers?: boolean;
  seed: number;
  encoding?: string;
}

export interface MaceResults {
  outputs: { path: string; text: string }[];
  /** The line that --test prints. */
  score?: string;
  notices: string[];
}

/** The threshold is a quantile of the lines' entropies, in which blank lines count as surest. */
function linesWithinThreshold(itemOfLine: Int32Array, beliefs: Beliefs, threshold: number): Int32Array {
  if (threshold === 1) return itemOfLine;
  const entropy = entropies(beliefs);
  const ofLine = Float64Array.from(itemOfLine, (item) => (item === NONE ? -Infinity : entropy[item]));
  const cut = ofLine.toSorted()[Math.floor(ofLine.length * threshold)];
  return itemOfLine.map((item, line) => (ofLine[line] <= cut ? item : NONE));
}

const isEmOverridden = ({ em, priorFollowsEm, python }: MaceFlags) => em && priorFollowsEm && !python;

function readMaceInputs(path: string, flags: MaceFlags) {
  const open = (file: string) => readLocalFile(file, flags.encoding);
  const input = readMaceCsv(open(path), { areNumbers: flags.continuous, skipsUnvoted: flags.python });
  const { itemOfLine } = input;
  // As in the port, an empty file name is no file.
  const controls = flags.controls ? readControls(open(flags.controls), input) : undefined;
  const labels = input.labels.names;
  const priors = flags.priors ? readPriors(open(flags.priors), labels) : undefined;
  const gold = flags.test ? readTestLabels(open(flags.test), itemOfLine.length) : undefined;

  const unvoted = labels.slice(input.votes.labelCount);
  const notices = [
    unvoted.length > 0 &&
      `Nobody voted for the control label ${listed(unvoted)}. It joins the labels; check that it is not a typo.`,
    controls &&
      controls.strayLines.length > 0 &&
      `Left out: ${counted(controls.strayLines.length, 'control')} where the votes have no item (first: line ${controls.strayLines[0]}). Check that the two files line up.`,
    priors &&
      priors.unused.length > 0 &&
      `The prior of ${listed(priors.unused)} is left out, since it is not a label here.`,
    priors && !priors.prior && 'Every prior is 0, so the labels are taken as equally likely.',
    ...(flags.continuous ? [] : lookAlikeNotices('labels', labels)),
    input.votes.annotatorCount === 1 && 'Agreement and competence cannot be judged from one annotator.',
    isEmOverridden(flags) &&
      'As in MACE.jar, --alpha or --beta after --em turns variational Bayes back on. Put --em last to keep it.',
  ].filter((notice) => typeof notice === 'string');
  const votes = { ...input.votes, labelCount: labels.length };
  return { votes, labels, itemOfLine, controls: controls?.labels, labelPrior: priors?.prior, gold, notices };
}

/** Does what MACE.jar or its port does with a CSV file, short of writing the outputs. */
export function runMace(path: string, flags: MaceFlags, onProgress?: (done: number) => void): MaceResults {
  const { votes, labels, itemOfLine, controls, labelPrior, gold, notices } = readMaceInputs(path, flags);
  const { alpha, beta, iterations, restarts, seed, smoothing = 0.01 / labels.length } = flags;
  const training: Training =
    flags.em && !isEmOverridden(flags) ? { method: 'em', smoothing } : { method: 'vb', alpha, beta };
  const { beliefs, parameters } = fitMace(votes, {
    training,
    iterations,
    restarts,
    seed,
    controls,
    labelPrior,
    onProgress,
  });

  const spell = flags.python ? pythonFloat : javaDouble;
  const predictor = flags.continuous
    ? numberPredictor(votes, labels, parameters.knowing, spell)
    : labelPredictor(beliefs, labels, spell);
  const predicted = linesWithinThreshold(itemOfLine, beliefs, flags.threshold);
  const perLine = (items: Int32Array, describe: (item: number) => string) =>
    Array.from(items, (item) => (item === NONE ? '' : describe(item))).join('\n');
  const prefix =
    flags.prefix === undefined || (flags.python && flags.prefix === '') ? '' : `${flags.prefix}.`;
  const output = (name: string, header: string[], body: string) => ({
    path: prefix + name,
    text: `${flags.headers ? `${header.join('\t')}\n` : ''}${body}\n`,
  });

  const competences = Array.from(parameters.knowing, spell);
  const annotators = competences.map((_, column) => `annotator_${column}`);
  const outputs = [
    flags.distribution
      ? output('prediction', predictor.distributionHeader, perLine(predicted, predictor.distribution))
      : output('prediction', ['prediction'], perLine(predicted, predictor.best)),
    output('competence', annotators, competences.join('\t')),
  ];
  if (flags.entropies) {
    const entropy = entropies(beliefs);
    const body = perLine(itemOfLine, (item) => spell(entropy[item]));
    outputs.push(output('entropies', ['entropy'], body));
  }
  if (!gold) return { outputs, notices };

  const covered = whereSet(predicted);
  if (flags.continuous) for (const line of covered) checkNumber(gold.labels[line], gold.name, line + 1);
  const [coverage, score] = [covered.length / predicted.length, predictor.score(predicted, gold.labels)];
  return {
    outputs,
    notices,
    score: `Coverage: ${spell(coverage)}\t${predictor.metric} on test set: ${spell(score)}`,
  };
}
