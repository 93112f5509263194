import type { Annotations } from '../../../shared/dataset.ts';
import { agreementOf, cohensKappa, exactAgreement, type Pair } from '../../core/agreement.ts';
import { likeliestLabels } from '../../core/beliefs.ts';
import { fitMace } from '../../core/mace/fit.ts';
import { annotatorPairs } from '../../core/reliability/annotator-pairs.ts';
import {
  fleissKappa,
  nominalAlpha,
  ordinalAlpha,
  overlapOf,
  rawAgreement,
} from '../../core/reliability/coefficients.ts';
import { againstConsensus, type Confusion } from '../../core/reliability/confusions.ts';
import { tally } from '../../core/tally.ts';
import { isNumber } from '../../formats/names.ts';
import { stated, WHY_UNDEFINED, type Figure, type Stated } from './figures.ts';

/** The pairs grow with the square of the annotators, and in a crowd most of them share no item. */
export const MOST_PAIRED_ANNOTATORS = 20;

/** MACE has a weight for each annotator and label in use. With more, restarts would take most of the time. */
const MOST_CELLS_FOR_RESTARTS = 50_000;

type NamedVotes = Pick<Annotations, 'task' | 'votes' | 'annotators' | 'labels'>;

/** `qwk` and `alphaOrdinal` are there if the labels are numbers or the task is ordinal. */
type PairFigures = { agreement: Figure; cohenKappa: Figure; qwk?: Figure };

/** Cohen's kappa and QWK are there for up to two annotators. */
type OverallFigures = Partial<PairFigures> & {
  agreement: Figure;
  alpha: Figure;
  alphaNominal: Figure;
  alphaOrdinal?: Figure;
  fleissKappa: Figure;
};

type PairReport = { annotators: string[]; items: number } & Stated<PairFigures>;

export type AnnotatorReport = {
  name: string;
  votes: number;
  comparedVotes: number;
  confusions: Confusion<string>[];
} & Stated<{ competence: Figure; agreement: Figure }>;

export type AgreementReport = {
  items: number;
  /** Those with two or more votes. */
  comparedItems: number;
  votes: number;
  labels: string[];
  annotators: AnnotatorReport[];
  /** Left out for more than MOST_PAIRED_ANNOTATORS. */
  pairs?: PairReport[];
} & Stated<OverallFigures>;

/** The labels' values; or why an ordinal task has none; or undefined where no order is expected. */
type Scale = number[] | string | undefined;

function scaleOf({ task, labels }: NamedVotes): Scale {
  if (labels.every(isNumber)) return labels.map(Number);
  return task === 'ordinal' ? WHY_UNDEFINED.noOrder : undefined;
}

const onScale = (scale: Scale, figure: (points: number[]) => Figure): Figure | undefined =>
  Array.isArray(scale) ? figure(scale) : scale;

function pairFigures(pairs: Pair[], scale: Scale, whyEmpty: string): PairFigures {
  if (pairs.length === 0)
    return { agreement: whyEmpty, cohenKappa: whyEmpty, qwk: onScale(scale, () => whyEmpty) };
  const qwk = onScale(scale, (points) => {
    const first = points[pairs[0][0]];
    const isVaried = pairs.some(([a, b]) => points[a] !== first || points[b] !== first);
    return isVaried ? agreementOf(pairs, points) : WHY_UNDEFINED.oneLabel;
  });
  return { agreement: exactAgreement(pairs), cohenKappa: cohensKappa(pairs) ?? WHY_UNDEFINED.oneLabel, qwk };
}

function annotatorReports(
  { votes, annotators, labels }: NamedVotes,
  whyUnjudged?: string,
  onProgress?: (done: number) => void,
): AnnotatorReport[] {
  if (annotators.length === 0) return [];
  const cells = Math.min(votes.label.length, annotators.length * labels.length);
  const { beliefs, parameters } = fitMace(
    votes,
    cells > MOST_CELLS_FOR_RESTARTS ? { restarts: 1, onProgress } : { onProgress },
  );
  const votesBy = tally(votes.annotator, annotators.length);
  const whyAlone = annotators.length === 1 ? WHY_UNDEFINED.oneAnnotator : WHY_UNDEFINED.noSharedItem;
  return againstConsensus(votes, likeliestLabels(beliefs)).map(
    ({ compared, agreeing, confusions }, code) => ({
      name: annotators[code],
      votes: votesBy[code],
      comparedVotes: compared,
      ...stated({
        competence: compared === 0 ? whyAlone : (whyUnjudged ?? parameters.knowing[code]),
        agreement: compared === 0 ? whyAlone : agreeing / compared,
      }),
      confusions: confusions.map(({ consensus, voted, count }) => ({
        consensus: labels[consensus],
        voted: labels[voted],
        count,
      })),
    }),
  );
}

/** How well annotators agree on items that share a set of labels, and how each of them does. */
export function agreementReport(named: NamedVotes, onProgress?: (done: number) => void): AgreementReport {
  const { task, votes, annotators, labels } = named;
  const overlap = overlapOf(votes);
  const scale = scaleOf(named);
  const whyNoOverlap =
    [WHY_UNDEFINED.noVotes, WHY_UNDEFINED.oneAnnotator].at(annotators.length) ?? WHY_UNDEFINED.noOverlap;
  const whyUndefined = overlap.items === 0 ? whyNoOverlap : WHY_UNDEFINED.oneLabel;

  const pairs =
    annotators.length > MOST_PAIRED_ANNOTATORS
      ? undefined
      : Array.from(annotatorPairs(votes), (pair) => ({
          annotators: pair.annotators.map((code) => annotators[code]),
          items: pair.labels.length,
          figures: pairFigures(pair.labels, scale, WHY_UNDEFINED.noSharedByPair),
        }));
  const alphaNominal = nominalAlpha(overlap) ?? whyUndefined;
  const alphaOrdinal = onScale(scale, (points) => ordinalAlpha(votes, overlap, points) ?? whyUndefined);
  const figures: OverallFigures = {
    ...(annotators.length <= 2 && (pairs?.at(0)?.figures ?? pairFigures([], scale, whyNoOverlap))),
    agreement: rawAgreement(overlap) ?? whyUndefined,
    alpha: (task === 'ordinal' ? alphaOrdinal : undefined) ?? alphaNominal,
    alphaNominal,
    alphaOrdinal,
    fleissKappa: fleissKappa(overlap) ?? whyUndefined,
  };
  return {
    items: votes.itemCount,
    comparedItems: overlap.items,
    votes: votes.label.length,
    labels,
    ...stated(figures),
    // Whatever leaves alpha undefined also leaves MACE unable to tell knowing from guessing.
    annotators: annotatorReports(
      named,
      typeof alphaNominal === 'string' ? alphaNominal : undefined,
      onProgress,
    ),
    pairs: pairs?.map(({ figures, ...pair }) => ({ ...pair, ...stated(figures) })),
  };
}
