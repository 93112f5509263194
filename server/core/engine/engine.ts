import { NONE } from '../../../shared/dataset.ts';
import { likeliestLabels, probabilityOf, type Beliefs } from '../beliefs.ts';
import { indexOfMost, softmax } from '../softmax.ts';
import type { Assessment, Dispute, Evidence } from '../strategies/strategy.ts';
import { tally, whereSet } from '../tally.ts';
import { votePatterns, type VotePatterns } from '../vote-patterns.ts';
import { voteShares } from '../vote-shares.ts';
import { Ballast } from './ballast.ts';
import { strongestClue } from './clues.ts';
import { competenceAgainst } from './competence.ts';
import { contentOf, type Content } from './content.ts';
import { Learner } from './learner.ts';
import { SpanRules } from './legal-spans.ts';
import { newLabelRestraint } from './new-labels.ts';
import { beliefsOf, settle, type Posterior } from './posterior.ts';
import { correctionsOf, listFor, shortlistsOf, shortlistWidth, type Shortlists } from './shortlists.ts';
import { Signals } from './signals.ts';
import { twinsOf, withSpansInMind, withTwinsInMind, withVarietyInMind } from './worth-asking.ts';

/** How often a reviewer is taken to press the wrong key. */
const SLIP_RATE = 0.03;
/** One decision against a unanimous vote may be a slip or an oddity. */
const OVERRULINGS_THAT_TELL = 2;

/** The decisions that are likelier a slip than not, judged by everything but themselves. */
function disputesOf(learner: Learner, lists: Shortlists, decided: Int32Array): Map<number, Dispute> {
  const disputes = new Map<number, Dispute>();
  const labels = new Int32Array(lists.width);
  for (const item of lists.width > 1 ? whereSet(decided) : []) {
    const chances = learner.withoutOwnDecision(
      item,
      listFor(lists, item, decided[item], labels),
      decided[item],
    );
    const chance = chances[labels.indexOf(decided[item])];
    const bySlip = (SLIP_RATE * (1 - chance)) / (lists.width - 1);
    const chanceOfSlip = bySlip / (bySlip + (1 - SLIP_RATE) * chance);
    if (chanceOfSlip > 0.5) disputes.set(item, { rival: labels[indexOfMost(chances)], chanceOfSlip });
  }
  return disputes;
}

/** The default strategy's model. What it keeps would come out the same again, so a warm fit equals a cold one. */
export class Engine {
  readonly labelCount: number;
  private readonly seed: number;
  private readonly width: number;
  private readonly patterns: VotePatterns;
  private readonly shares: Beliefs;
  private readonly majority: Int32Array;
  private readonly content: Content;
  private readonly ballast: Ballast;
  private readonly votesFor: ArrayLike<number>;
  private readonly spanRules?: SpanRules;
  private readonly twins?: number[][];
  /** With the corrections that its shortlists were drawn up for. */
  private kept?: { corrections: string; signals: Signals };

  constructor({ votes, words, scorers, onProgress }: Evidence, seed: number) {
    this.labelCount = votes.labelCount;
    this.seed = seed;
    this.width = shortlistWidth(votes.itemCount, votes.labelCount);
    this.patterns = votePatterns(votes, !scorers || this.width === votes.labelCount);
    this.shares = voteShares(this.patterns);
    this.majority = likeliestLabels(this.shares);
    onProgress?.(0.1);
    this.content = contentOf(this.patterns, this.majority, words);
    this.votesFor = tally(votes.label, votes.labelCount);
    this.ballast = new Ballast(votes, this.majority);
    const spanRules = words?.bioLabels && new SpanRules(words.bioLabels, words.groups);
    this.spanRules = spanRules?.fit(this.majority) ? spanRules : undefined;
    this.twins = words?.isTokens ? twinsOf(words.texts) : undefined;
  }

  private signalsFor(evidence: Evidence): Signals {
    const { patterns, width, majority, shares, content, seed } = this;
    const corrections = correctionsOf(majority, evidence.decided, this.labelCount, width);
    const key = JSON.stringify([...corrections]);
    if (this.kept?.corrections !== key) {
      const lists = shortlistsOf(patterns, width, majority, corrections, evidence.scorers);
      this.kept = { corrections: key, signals: new Signals(evidence, lists, shares, content.compared, seed) };
    }
    return this.kept.signals;
  }

  /** The label that all of an item's votes are for, or NONE. */
  private agreedOn(item: number): number {
    const { rowOfItem, candidateStart, candidateLabel } = this.patterns;
    const first = candidateStart[rowOfItem[item]];
    return candidateStart[rowOfItem[item] + 1] === first + 1 ? candidateLabel[first] : NONE;
  }

  /** A model of the votes can prefer a label that nobody chose. That is reason enough only once reviewers have too. */
  private respectUnanimity(item: number, labels: Int32Array, scores: Float64Array): void {
    if (this.agreedOn(item) === NONE) return;
    const agreed = labels.indexOf(this.agreedOn(item));
    for (let column = 0; column < scores.length; column++) {
      if (column !== agreed) scores[column] = Math.min(scores[column], scores[agreed] - 0.01);
    }
  }

  private posteriorOf(learner: Learner, lists: Shortlists, evidence: Evidence): Posterior {
    const { decided, scorers } = evidence;
    const { width } = this;
    const reviewed = whereSet(decided);
    const overruled = reviewed.filter((item) => ![NONE, decided[item]].includes(this.agreedOn(item)));
    const trustsUnanimity = !scorers && overruled.length < OVERRULINGS_THAT_TELL;
    const restrainNewLabels = newLabelRestraint(evidence, (label) => this.votesFor[label] > 0);
    const size = decided.length * width;
    const posterior = { width, label: new Uint16Array(size), probability: new Float64Array(size) };
    const [labels, scores] = [new Int32Array(width), new Float64Array(width)];
    for (let item = 0; item < decided.length; item++) {
      learner.score(item, listFor(lists, item, decided[item], labels), scores);
      restrainNewLabels(item, labels, scores);
      if (trustsUnanimity) this.respectUnanimity(item, labels, scores);
      posterior.label.set(labels, item * width);
      posterior.probability.set(softmax(scores), item * width);
    }
    const clamp = () => reviewed.forEach((item) => settle(posterior, item, decided[item]));
    clamp();
    if (this.spanRules) {
      this.spanRules.constrain(posterior);
      clamp();
    }
    return posterior;
  }

  assess(evidence: Evidence): Assessment {
    const { votes, given, decided, words, onProgress } = evidence;
    const { learnt } = this.content;
    onProgress?.(0.2);
    const signals = this.signalsFor(evidence);
    onProgress?.(0.3);
    const taught = this.ballast.addedTo(decided);
    const learner = new Learner(signals.lists, signals.given(taught), learnt, taught);
    onProgress?.(0.8);
    const posterior = this.posteriorOf(learner, signals.lists, evidence);
    onProgress?.(0.9);
    const beliefs = beliefsOf(posterior, votes.labelCount);
    const consensus = this.spanRules?.bestLabels(posterior) ?? likeliestLabels(beliefs);
    const current = consensus.map((best, item) => (given[item] === NONE ? best : given[item]));
    const pWrong = new Float64Array(current.length).map(
      (_, item) => 1 - probabilityOf(beliefs, item, current[item]),
    );
    let worth = withVarietyInMind(pWrong, learnt, decided);
    if (this.spanRules && words) worth = withSpansInMind(worth, pWrong, words.groups);
    return {
      beliefs,
      consensus,
      competence: competenceAgainst(posterior, signals.joint ?? votes),
      urgency: this.twins ? withTwinsInMind(worth, this.twins, current, decided) : worth,
      disputes: this.ballast.isListOfErrors(decided)
        ? new Map()
        : disputesOf(learner, signals.lists, decided),
      clueFor: (item, label, other) => strongestClue(learner, decided, item, label, other),
    };
  }
}
