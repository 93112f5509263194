import { NONE, type VoteMatrix } from '../../../shared/dataset.ts';
import { probabilityOf, type Beliefs } from '../beliefs.ts';
import { knownIn, type Known } from '../known.ts';
import { fitPatterns } from '../mace/fit.ts';
import { votesOf } from '../pick-votes.ts';
import { scorerValue, type Evidence, type ScorerEvidence } from '../strategies/strategy.ts';
import { withMembers } from '../strategies/with-scorers.ts';
import { votePatterns, type VotePatterns } from '../vote-patterns.ts';
import type { Content } from './content.ts';
import { canLearnConfusions, dawidSkene } from './dawid-skene.ts';
import type { Signal } from './learner.ts';
import { peerEvidence } from './peers.ts';
import type { Shortlists } from './shortlists.ts';
import { itemTable, rowTable } from './table.ts';
import { weightedAverage } from './weighted-average.ts';

/** How far decisions may move the weight of a log probability, and of a number between 0 and 1. */
const LOG_SPREAD = 0.12;
const SHARE_SPREAD = 1.5;

/**
 * The vote models' weights before any decision. Annotators who all see every item tend to err together, which
 * misleads Dawid-Skene; among a sparse crowd it is at its best.
 */
const SPARSE_CROWD = { mace: 0.05, dawidSkene: 0.25, average: 2, share: 1.2, majority: 0.4 };
const FULL_COMMITTEE = { mace: 0.18, dawidSkene: 0.1, average: 1, share: 1.4, majority: 1.2 };
/** For having any vote at all, which says more the more labels there are. */
const VOTED = 0.65;
/** For a given label, against scorers and against other annotators. */
const GIVEN = 2.2;
const GIVEN_BESIDE_VOTES = 1.5;
const PEERS = { prior: 0.12, spread: 0.5 };

/** The vote models are far too sure of themselves, so none may rule a label out. */
const LEAST_POSTERIOR = 0.01;
const LEAST_SCORER_PROBABILITY = 0.001;
/** As one voice of several, MACE gains nothing from restarts or from its last digits. */
const ONE_SHORT_RUN = { restarts: 1, iterations: 20, tolerance: 1e-4 };

function logged(values: Float32Array, least: number): Float32Array {
  for (let at = 0; at < values.length; at++) values[at] = Math.log(values[at] + least);
  return values;
}

function isAbove(values: Float32Array, least: number): Uint8Array {
  const marks = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) if (values[at] > least) marks[at] = 1;
  return marks;
}

const fromVotes = (lists: Shortlists, values: Signal['values'], prior: number, spread: number): Signal => ({
  name: 'votes',
  rowOfItem: lists.patterns.rowOfItem,
  values,
  prior,
  spread,
});

/** Their probabilities, Trust Scores and share of the members' votes. */
function scorerSignals(lists: Shortlists, scorers: ScorerEvidence): Signal[] {
  const table = (valueOf: (item: number, label: number) => number) =>
    itemTable(lists, (item, label) => (scorers.suggested[item] === NONE ? 0 : valueOf(item, label)));
  const [probability, trust] = (['probability', 'trust'] as const).map((kind) =>
    table((item, label) => scorerValue(scorers, kind, item, label)),
  );
  const share = table((item, label) => {
    let sum = 0;
    for (const votes of scorers.votes) if (votes[item] === label) sum += 1 / scorers.votes.length;
    return sum;
  });
  // They learnt from the consensus, so beside several annotators they add little until decisions show otherwise.
  const isAlone = lists.patterns.annotatorCount === 1;
  return [
    {
      name: 'scorers',
      values: logged(probability, LEAST_SCORER_PROBABILITY),
      prior: isAlone ? 0.5 : 0.05,
      spread: LOG_SPREAD,
    },
    { name: 'scorers', values: trust, prior: isAlone ? 0.5 : 0, spread: 2 * SHARE_SPREAD },
    { name: 'scorers', values: share, prior: 0, spread: SHARE_SPREAD },
  ];
}

/** A lone label that no scorer has judged is as safe as it would be without scorers. */
function unjudgedSignals(lists: Shortlists, shares: Beliefs, { suggested }: ScorerEvidence): Signal[] {
  if (!suggested.includes(NONE)) return [];
  const values = itemTable(lists, (item, label) =>
    suggested[item] === NONE ? probabilityOf(shares, item, label) : 0,
  );
  return [{ name: 'votes', values, prior: Math.log(lists.width), spread: 1 }];
}

/** The vote models take it for one annotator among others, who may well err together and outvote it. */
function givenSignal(lists: Shortlists, votes: VoteMatrix, givenBy: number): Signal {
  const given = votesOf(votes, givenBy);
  const values = itemTable(lists, (item, label) => Number(label === given[item]));
  return { name: 'votes', values, prior: GIVEN_BESIDE_VOTES, spread: SHARE_SPREAD };
}

/** What the base models say. Some learn from the decisions, but no item's own decision shows in its row. */
export class Signals {
  readonly lists: Shortlists;
  /** The matrix with the scorers in it. */
  readonly joint?: VoteMatrix;
  /** Only beside a single annotator is MACE fitted to that. */
  private readonly jointPatterns?: VotePatterns;
  private readonly shares: Beliefs;
  private readonly shareTable: Float32Array;
  private readonly density: number;
  private readonly seed: number;
  /** Those that no decision changes. */
  private readonly fixed: Signal[];

  constructor(
    { votes, scorers, givenBy = NONE }: Evidence,
    lists: Shortlists,
    shares: Beliefs,
    compared: Content['compared'],
    seed: number,
  ) {
    const table = rowTable(lists, shares);
    this.lists = lists;
    this.shares = shares;
    this.shareTable = table;
    this.seed = seed;
    this.density = Math.sqrt(
      Math.min(1, (2 * votes.label.length) / (votes.itemCount * votes.annotatorCount)),
    );
    this.joint = scorers && withMembers(votes, scorers);
    const isAlone = votes.annotatorCount === 1;
    this.jointPatterns = isAlone && this.joint ? votePatterns(this.joint) : undefined;
    this.fixed = [
      ...(isAlone
        ? [fromVotes(lists, table, scorers ? GIVEN : GIVEN + Math.log(lists.width), 1)]
        : [
            fromVotes(lists, table, this.priorOf('share'), SHARE_SPREAD),
            fromVotes(lists, isAbove(table, 0.5), this.priorOf('majority'), SHARE_SPREAD / 2),
            fromVotes(lists, isAbove(table, 0), VOTED * Math.log(lists.width / 1.5), LOG_SPREAD),
          ]),
      ...compared.map(({ name, features }) => ({
        name,
        values: peerEvidence(features, lists, table),
        ...PEERS,
      })),
      ...(givenBy !== NONE && !isAlone ? [givenSignal(lists, votes, givenBy)] : []),
      ...(scorers ? scorerSignals(lists, scorers) : []),
      ...(scorers && isAlone ? unjudgedSignals(lists, shares, scorers) : []),
    ];
  }

  private priorOf(model: keyof typeof SPARSE_CROWD): number {
    return (1 - this.density) * SPARSE_CROWD[model] + this.density * FULL_COMMITTEE[model];
  }

  private mace(patterns: VotePatterns, known: Known): Beliefs {
    return fitPatterns(patterns, known, { seed: this.seed, ...ONE_SHORT_RUN }).beliefs;
  }

  private voteModels(decided: Int32Array): Signal[] {
    const { lists, shares, shareTable } = this;
    const { patterns } = lists;
    const known = knownIn(patterns, decided);
    const fromPosterior = (model: keyof typeof SPARSE_CROWD, values: Float32Array) =>
      fromVotes(lists, logged(values, LEAST_POSTERIOR), this.priorOf(model), LOG_SPREAD);
    const average = rowTable(lists, weightedAverage(patterns, known, shares));
    return [
      fromPosterior('mace', rowTable(lists, this.mace(patterns, known))),
      ...(canLearnConfusions(patterns)
        ? [fromPosterior('dawidSkene', dawidSkene(lists, known, shareTable))]
        : []),
      fromVotes(lists, average, this.priorOf('average'), SHARE_SPREAD),
    ];
  }

  given(decided: Int32Array): Signal[] {
    const { lists, jointPatterns, fixed } = this;
    if (lists.patterns.annotatorCount > 1) return [...this.voteModels(decided), ...fixed];
    if (!jointPatterns) return fixed;
    const together = this.mace(jointPatterns, knownIn(jointPatterns, decided));
    const values = itemTable(lists, (item, label) =>
      Math.log(probabilityOf(together, item, label) + LEAST_POSTERIOR),
    );
    return [{ name: 'scorers', values, prior: 0.02, spread: LOG_SPREAD / 2 }, ...fixed];
  }
}
