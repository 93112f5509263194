import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import type { User } from '../../../shared/api.ts';
import { NONE } from '../../../shared/dataset.ts';
import { UserError } from '../../../shared/errors.ts';
import { isFiltered } from '../../../shared/item-filter.ts';
import type { ItemFilter } from '../../../shared/schemas/item-filter.ts';
import type {
  ActionOutcome,
  ActionRequest,
  Card,
  Queue,
  RoundProgress,
  RoundRequest,
} from '../../../shared/schemas/review.ts';
import { DEFAULT_SEED } from '../../../shared/strategies.ts';
import { mayReview } from '../accounts.ts';
import type { DeskParts } from '../desk.ts';
import type { LiveFits } from '../live-fits.ts';
import { labelName } from '../ranking.ts';
import { latestRound, launchRound, roundById } from '../rounds.ts';
import { datasetById } from '../stored-datasets.ts';
import { recordAction, type HiddenLabels } from './actions.ts';
import { disputeList } from './disputes.ts';
import { Leases } from './leases.ts';
import { cardMaker, isIndependent, queueFor } from './queue.ts';
import { surroundingsOf } from './surroundings.ts';
import { twinList } from './twins.ts';

interface Parts extends DeskParts {
  fits: LiveFits;
  matching: (datasetId: number, filter: ItemFilter) => Promise<Int32Array>;
}

/** A caller gets the newest ranking if it comes this soon, and otherwise the one before. */
const FIT_WAIT_MS = 1000;

/** The running server's rounds and reviewing. */
export class ReviewDesk {
  private readonly parts: Parts;
  private readonly store: Store;
  /** By dataset, for its latest round. */
  private readonly leases = new Map<number, { roundId: number; leases: Leases }>();

  constructor(parts: Parts) {
    this.parts = parts;
    this.store = parts.store;
  }

  private reading<Result>(datasetId: number, work: (dataset: DatasetRecord) => Result): Result {
    return this.store.db.read(() => work(datasetById(this.store, datasetId)));
  }

  /** Those of the dataset's latest round. */
  leasesIn(datasetId: number): Leases {
    const roundId = this.store.rounds.latestId(datasetId);
    const kept = this.leases.get(datasetId);
    const leases = kept?.roundId === roundId ? kept.leases : new Leases();
    this.leases.set(datasetId, { roundId, leases });
    return leases;
  }

  async launch(datasetId: number, { filter, ...request }: RoundRequest): Promise<RoundProgress> {
    const pool =
      filter && isFiltered(filter)
        ? { filter, items: await this.parts.matching(datasetId, filter) }
        : undefined;
    const round = launchRound(this.store, datasetById(this.store, datasetId), {
      ...request,
      pool,
      seed: DEFAULT_SEED,
    });
    void this.parts.announce(datasetId);
    return round;
  }

  changeRound(datasetId: number, roundId: number, change: 'end' | 'pause' | 'resume'): void {
    const { id } = roundById(this.store, datasetId, roundId);
    if (change === 'end') this.store.rounds.end(id, Date.now());
    else this.store.rounds.setPaused(id, change === 'pause');
    if (change === 'resume') this.leases.delete(datasetId);
    void this.parts.announce(datasetId);
  }

  /** From the latest fit, however old. */
  queue(datasetId: number, user: User): Queue {
    const { fits } = this.parts;
    const queue = this.reading(datasetId, (dataset) =>
      queueFor(this.store, dataset, user, fits.latestForCards(datasetId), this.leasesIn(datasetId)),
    );
    return { ...queue, fitProblem: fits.problem(datasetId) };
  }

  async freshQueue(datasetId: number, user: User): Promise<Queue> {
    await this.parts.recentFit(datasetId, FIT_WAIT_MS);
    this.leasesIn(datasetId).renew(user.id);
    return this.queue(datasetId, user);
  }

  release(datasetId: number, user: User): void {
    this.leasesIn(datasetId).leave(user.id, undefined, 0);
  }

  /** Takes the cards from anyone who has lost access. */
  releaseOutsiders(): void {
    for (const [datasetId, { leases }] of this.leases)
      leases.keepOnly((userId) => {
        const account = this.store.accounts.byId(userId);
        return account?.state === 'active' && mayReview(this.store, account, datasetId);
      });
  }

  async card(datasetId: number, user: User, item: number): Promise<Card> {
    const fit = await this.parts.recentFit(datasetId, FIT_WAIT_MS);
    return this.reading(datasetId, (dataset) =>
      cardMaker(this.store, dataset, latestRound(this.store, dataset), fit, user)(item),
    );
  }

  async twins(datasetId: number, item: number) {
    const fit = await this.parts.recentFit(datasetId);
    return this.reading(datasetId, (dataset) => {
      if (isIndependent(latestRound(this.store, dataset)))
        throw new UserError('This round shows no other item’s label.', 'conflict');
      return twinList(this.store, dataset, fit, item);
    });
  }

  surroundings(datasetId: number, item: number) {
    return this.reading(datasetId, (dataset) => surroundingsOf(this.store, dataset, item));
  }

  private async hiddenLabels(datasetId: number, request: ActionRequest): Promise<HiddenLabels | undefined> {
    if (request.kind !== 'decide' || request.round === undefined) return undefined;
    if (!roundById(this.store, datasetId, request.round).isBlind) return undefined;
    const { ranking, unreviewed } = await this.parts.recentFit(datasetId);
    // After an undo, the fit may still have the reviewer's own answer.
    return (item) =>
      labelName(ranking, (ranking.decided[item] === NONE ? ranking.current : unreviewed)[item]);
  }

  /** Resolves once the action is on disk. The refit follows in the background. */
  async act(datasetId: number, user: User, request: ActionRequest): Promise<ActionOutcome> {
    const hidden = await this.hiddenLabels(datasetId, request);
    const outcome = recordAction(this.store, datasetById(this.store, datasetId), user, request, hidden);
    if ('round' in request && request.round !== undefined)
      this.leasesIn(datasetId).answered(user.id, request.item);
    void this.parts.announce(datasetId, user.id);
    return outcome;
  }

  disputes(datasetId: number) {
    return this.reading(datasetId, (dataset) =>
      disputeList(this.store, dataset, this.parts.latestFit(datasetId)?.ranking),
    );
  }

  settleFlags(datasetId: number, item: number): void {
    this.store.notes.settle(datasetById(this.store, datasetId).id, item, Date.now());
    void this.parts.announce(datasetId);
  }

  guidelines(datasetId: number): string {
    return this.store.datasets.guidelines(datasetById(this.store, datasetId).id);
  }

  setGuidelines(datasetId: number, text: string): void {
    this.store.datasets.setGuidelines(datasetById(this.store, datasetId).id, text);
    void this.parts.announce(datasetId);
  }
}
