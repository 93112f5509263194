import type { StandingVerdict } from '../../../db/actions.ts';
import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import { foundError } from '../../../shared/api.ts';
import { groupBy } from '../../../shared/group-by.ts';

class RoundTally {
  checks = 0;
  errorsFound = 0;
  /** Items that one person has checked, and no other yet. */
  readonly checkedOnce = new Set<number>();
  readonly skipped = new Set<number>();
}

function mark(items: Set<number>, item: number, isIn: boolean): void {
  if (isIn) items.add(item);
  else items.delete(item);
}

export const areInConflict = (answers: StandingVerdict[]): boolean =>
  answers.some(({ label }) => label !== answers[0].label);

/** Each reviewer's latest. */
export const latestOfEach = (decisions: StandingVerdict[]): StandingVerdict[] => [
  ...new Map(decisions.map((each) => [each.userId, each])).values(),
];

/**
 * Who has decided what in one dataset, with the counts that every queue needs. It follows the database item by item,
 * so a decision costs the same however many came before it.
 */
export class Ledger {
  readonly decided = new Set<number>();
  readonly conflicts = new Set<number>();
  private readonly verdicts = new Map<number, StandingVerdict[]>();
  private readonly rounds = new Map<number, RoundTally>();
  private readonly labelUses = new Map<string, number>();
  private latestAction: number | undefined;

  /** The labels of decisions, in the order that they were first used. */
  labels(): string[] {
    return [...this.labelUses].flatMap(([label, uses]) => (uses > 0 ? label : []));
  }

  round(id: number): RoundTally {
    const tally = this.rounds.get(id) ?? new RoundTally();
    this.rounds.set(id, tally);
    return tally;
  }

  /** The decision that stands on an item, and then each other reviewer's latest that was made without knowing of it. */
  answersOn(item: number): StandingVerdict[] {
    const decisions = this.verdicts.get(item)?.filter(({ label }) => label !== null) ?? [];
    const first = Math.max(
      0,
      decisions.findLastIndex(({ isSecond }) => !isSecond),
    );
    return [...decisions.slice(first, first + 1), ...latestOfEach(decisions.slice(first + 1))];
  }

  /** Adds an item's part to every count or, with a sign of -1, takes it out. */
  private count(item: number, sign: 1 | -1): void {
    const verdicts = this.verdicts.get(item) ?? [];
    const answers = sign > 0 ? this.answersOn(item) : [];
    mark(this.decided, item, answers.length > 0);
    mark(this.conflicts, item, areInConflict(answers));
    for (const { label } of verdicts)
      if (label !== null) this.labelUses.set(label, (this.labelUses.get(label) ?? 0) + sign);
    for (const [roundId, own] of groupBy(verdicts, (verdict) => verdict.roundId)) {
      if (roundId === null) continue;
      const [tally, checks] = [this.round(roundId), latestOfEach(own.filter(({ label }) => label !== null))];
      tally.checks += sign * checks.length;
      tally.errorsFound += sign * Number(checks.length > 0 && foundError(checks[0]));
      mark(tally.checkedOnce, item, sign > 0 && checks.length === 1);
      mark(tally.skipped, item, sign > 0 && own.some(({ label }) => label === null));
    }
  }

  catchUp(store: Store, datasetId: number): this {
    const latest = store.actions.latestId(datasetId);
    if (latest === this.latestAction) return this;
    const changed =
      this.latestAction === undefined
        ? groupBy(store.actions.verdicts(datasetId), ({ item }) => item)
        : store.actions
            .itemsTouchedAfter(datasetId, this.latestAction)
            .map((item) => [item, store.actions.verdictsOn(datasetId, item)] as const);
    for (const [item, verdicts] of changed) {
      this.count(item, -1);
      this.verdicts.set(item, verdicts);
      this.count(item, 1);
    }
    this.latestAction = latest;
    return this;
  }
}

const ledgers = new WeakMap<Store, Map<number, { edition: number; ledger: Ledger }>>();

/** The ledger as of now. Within a write, call it before appending, since an append can still be rolled back. */
export function ledgerOf(store: Store, { id, edition }: Pick<DatasetRecord, 'id' | 'edition'>): Ledger {
  const own = ledgers.get(store) ?? new Map<number, { edition: number; ledger: Ledger }>();
  const kept = own.get(id);
  const ledger = kept?.edition === edition ? kept.ledger : new Ledger();
  ledgers.set(store, own.set(id, { edition, ledger }));
  return ledger.catchUp(store, id);
}
