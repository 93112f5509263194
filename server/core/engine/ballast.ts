import { NONE, type VoteMatrix } from '../../../shared/dataset.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { whereSet } from '../tally.ts';

/** How many items stand for the majority against each surplus decision that overrules it. */
const WEIGHT = 3;
/**
 * How many overruling decisions one confirming decision makes believable. Several annotators are never wrong
 * together as a rule; a narrow majority or a lone vote can be.
 */
const BELIEVABLE = { unanimous: 1 / WEIGHT, other: 9 };

/**
 * People often hand in only the errors that they know of. To a learner that says that the votes are always wrong, and
 * it would turn every label. So where hardly any decision confirms the majority, some unreviewed items are taught as
 * if they had. What sets the corrected items apart, such as a word, is still learnt.
 */
export class Ballast {
  private readonly majority: Int32Array;
  private readonly kinds: (keyof typeof BELIEVABLE | undefined)[];

  constructor({ start, label }: VoteMatrix, majority: Int32Array) {
    this.majority = majority;
    this.kinds = Array.from(majority, (best, item) => {
      const votes = start[item + 1] - start[item];
      let backing = 0;
      for (let vote = start[item]; vote < start[item + 1]; vote++) backing += Number(label[vote] === best);
      return backing === votes && votes > 1 ? 'unanimous' : 2 * backing > votes ? 'other' : undefined;
    });
  }

  /** Then going against the votes is no sign of a slip. */
  isListOfErrors(decided: Int32Array): boolean {
    const reviewed = whereSet(decided);
    const confirming = reviewed.filter((item) => decided[item] === this.majority[item]).length;
    return reviewed.length - confirming > BELIEVABLE.other * confirming;
  }

  /** The decisions, and the majority's label on as many other items as it takes. */
  addedTo(decided: Int32Array): Int32Array {
    const { majority, kinds } = this;
    const taught = decided.slice();
    for (const [kind, items] of groupBy(whereSet(decided), (item) => kinds[item])) {
      const overruled = items.filter((item) => decided[item] !== majority[item]);
      const surplus = kind ? overruled.length - BELIEVABLE[kind] * (items.length - overruled.length) : 0;
      if (surplus <= 0) continue;
      const open = groupBy(decided.keys(), (item) =>
        decided[item] === NONE && kinds[item] === kind ? majority[item] : NONE,
      );
      for (const [label, { length }] of groupBy(overruled, (item) => majority[item])) {
        const alike = open.get(label) ?? [];
        const count = Math.min(alike.length, Math.ceil((WEIGHT * surplus * length) / overruled.length));
        for (let at = 0; at < count; at++)
          taught[alike[Math.floor(((at + 0.5) * alike.length) / count)]] = label;
      }
    }
    return taught;
  }
}
