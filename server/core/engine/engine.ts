import { NONE } from '../../../shared/dataset.ts';
import { once } from '../../../shared/once.ts';
import { likeliestLabels, probabilityOf } from '../beliefs.ts';
import { indexOfMost, softmax } from '../softmax.ts';
import type { Assessment, Dispute, Evidence } from '../strategies/strategy.ts';
import { tally, whereSet } from '../tally.ts';
import { votePatterns, type VotePatterns } from '../vote-patterns.ts';
import { voteShares } from '../vote-shares.ts';
import { Ballast } from './ballast.ts';
import { strongestClue } from './clues.ts';
import { competenceAgainst } from './competence.ts';
import { contentOf } from './content.ts';
import type { Features } from './features.ts';
import { ItemLists } from './item-lists.ts';
import { Learner } from './learner.ts';
import { SpanRules } from './legal-spans.ts';
import { newLabelRestraint } from './new-labels.ts';
import { beliefsOf, settle, type Posterior } from './posterior.ts';
import { everyLabel, shortlistsOf, shortlistWidth } from './shortlists.ts';
import { Signals } from './signals.ts';
import { twinsOf, withSpansInMind, withTwinsInMind, withVarietyInMind } from './worth-asking.ts';

/** How often a reviewer is taken to press the wrong key. */
const SLIP_RATE = 0.03;
/** One decision against a unanimous vote may be a slip or an oddity. */
const OVERRULINGS_THAT_TELL = 2;

/** The decisions that are likelier a slip than not, judged by everything but themselves. */
function disputesOf(learner: Learner, lists: ItemLists, decided: Int32Array): Map<number, Dispute> {
  const disputes = new Map<number, Dispute>();
  const labels = new Int32Array(lists.rows.width);
  for (const item of labels.length > 1 ? whereSet(decided) : []) {
    const chances = learner.withoutOwnDecision(item, lists.write(item, labels), decided[item]);
    const chance = chances[labels.indexOf(decided[item])];
    const bySlip = (SLIP_RATE * (1 - chance)) / (labels.length - 1);
    const chanceOfSlip = bySlip / (bySlip + (1 - SLIP_RATE) * chance);
    if (chanceOfSlip > 0.5) disputes.set(item, { rival: labels[indexOfMost(chances)], chanceOfSlip });
  }
  return disputes;
}

/** The default strategy's model. It keeps only what no decision changes, so a warm fit equals a cold one. */
export class Engine {
  readonly labelCount: number;
  private readonly patterns: VotePatterns;
  private readonly features: Features;
  private readonly signals: Signals;
  private readonly ballast: Ballast;
  private readonly votesFor: ArrayLike<number>;
  private readonly spanRules?: SpanRules;
  private readonly twins?: number[][];

  constructor(evidence: Evidence, seed: number) {
    const { votes, words, scorers, onProgress } = evidence;
    const merged = votePatterns(votes);
    const width = shortlistWidth(merged);
    const isFull = width === votes.labelCount;
    this.labelCount = votes.labelCount;
    this.patterns = scorers && !isFull ? votePatterns(votes, false) : merged;
    const shares = voteShares(this.patterns);
    const majority = likeliestLabels(shares);
    onProgress?.(0.1);
    const { learnt, compared } = contentOf(this.patterns, majority, words);
    onProgress?.(0.2);
    const lists = isFull ? everyLabel(this.patterns) : shortlistsOf(this.patterns, width, majority, evidence);
    this.features = learnt;
    this.signals = new Signals(evidence, lists, shares, compared, seed);
    this.votesFor = tally(votes.label, votes.labelCount);
    this.ballast = new Ballast(votes, majority);
    const spanRules = words?.bioLabels && new SpanRules(words.bioLabels, words.groups);
    this.spanRules = spanRules?.fit(majority) ? spanRules : undefined;
    this.twins = words?.isTokens ? twinsOf(words.texts) : undefined;
  }

  private itemLists({ given, decided }: Evidence, taught: Int32Array): ItemLists {
    const tagsNeeded = once(() => this.spanRules?.tagsNeeded(decided));
    return new ItemLists(this.signals.lists, this.features, taught, (item) =>
      decided[item] !== NONE
        ? [decided[item]]
        : [given[item], taught[item]].filter((label) => label !== NONE).concat(tagsNeeded()?.get(item) ?? []),
    );
  }

  /** The label that all of an item's votes are for, or NONE. */
  private agreedOn(item: number): number {
    const { rowOfItem, candidateStart, candidateLabel } = this.patterns;
    const first = candidateStart[rowOfItem[item]];
    return candidateStart[rowOfItem[item] + 1] === first + 1 ? candidateLabel[first] : NONE;
  }

  /** A model of the votes can prefer a label that nobody chose. That is reason enough only once reviewers have too. */
  private respectUnanimity(item: number, labels: Int32Array, scores: Float64Array): void {
    const agreed = labels.indexOf(this.agreedOn(item));
    if (agreed === NONE) return;
    for (let column = 0; column < scores.length; column++) {
      if (column !== agreed) scores[column] = Math.min(scores[column], scores[agreed] - 0.01);
    }
  }

  private posteriorOf(learner: Learner, lists: ItemLists, evidence: Evidence): Posterior {
    const { decided, scorers } = evidence;
    const { width } = lists.rows;
    const reviewed = whereSet(decided);
    const overruled = reviewed.filter((item) => ![NONE, decided[item]].includes(this.agreedOn(item)));
    const trustsUnanimity = !scorers && overruled.length < OVERRULINGS_THAT_TELL;
    const restrainNewLabels = newLabelRestraint(evidence, (label) => this.votesFor[label] > 0);
    const size = decided.length * width;
    const posterior = { width, label: new Uint16Array(size), probability: new Float64Array(size) };
    const [labels, scores] = [new Int32Array(width), new Float64Array(width)];
    for (let item = 0; item < decided.length; item++) {
      learner.score(item, lists.write(item, labels), scores);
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
    const { signals, features } = this;
    onProgress?.(0.3);
    const taught = this.ballast.addedTo(decided);
    const lists = this.itemLists(evidence, taught);
    const learner = new Learner(lists, signals.given(taught), features, taught);
    onProgress?.(0.8);
    const posterior = this.posteriorOf(learner, lists, evidence);
    onProgress?.(0.9);
    const beliefs = beliefsOf(posterior, votes.labelCount);
    const consensus = this.spanRules?.bestLabels(posterior) ?? likeliestLabels(beliefs);
    const current = consensus.map((best, item) => (given[item] === NONE ? best : given[item]));
    const pWrong = new Float64Array(current.length).map(
      (_, item) => 1 - probabilityOf(beliefs, item, current[item]),
    );
    let worth = withVarietyInMind(pWrong, features, decided);
    if (this.spanRules && words) worth = withSpansInMind(worth, pWrong, words.groups);
    return {
      beliefs,
      consensus,
      competence: competenceAgainst(posterior, signals.joint ?? votes),
      urgency: this.twins ? withTwinsInMind(worth, this.twins, current, decided) : worth,
      disputes: this.ballast.isListOfErrors(decided) ? new Map() : disputesOf(learner, lists, decided),
      clueFor: (item, label, other) => strongestClue(learner, decided, item, label, other),
    };
  }
}
