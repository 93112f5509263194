import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { openStore, type Store } from '../../db/store.ts';
import type { DatasetStatus, User } from '../../shared/api.ts';
import { UserError } from '../../shared/errors.ts';
import type { ReviewerListing } from '../../shared/schemas/datasets.ts';
import { WorkerPool } from '../jobs/worker-pool.ts';
import { CuratingDesk } from './curating/curating-desk.ts';
import { hasLeftovers } from './curating/deleting.ts';
import { listingsFor, statusOf } from './dataset-status.ts';
import type { DeskParts } from './desk.ts';
import { FileDesk } from './file-desk.ts';
import type { Fit } from './fitting.ts';
import { InsightDesk } from './insight/insight-desk.ts';
import { ItemDesk } from './items/item-desk.ts';
import { LiveFits } from './live-fits.ts';
import { log } from './log.ts';
import { AccountDesk } from './people/account-desk.ts';
import { TeamDesk } from './people/team-desk.ts';
import { QualityDesk } from './quality/quality-desk.ts';
import { ReviewDesk } from './review/review-desk.ts';
import { ScoringDesk } from './scoring/scoring-desk.ts';
import { countAbandoned } from './scoring/trainings.ts';
import { ScratchFiles } from './scratch-files.ts';
import { datasetById } from './stored-datasets.ts';
import type { WorkerTasks } from './worker.ts';

/** The build puts every server file in one folder. */
const WORKER_FILE = join(import.meta.dirname, 'worker.cjs');
const OUTSIDE_WRITES_POLL_MS = 300;
/** An idle thread collects no garbage, and a large file leaves a gigabyte. */
const FILE_WORKER_IDLE_MS = 1000;
const SWEEP_MS = 15 * 60 * 1000;

interface WorkbenchEvents {
  /** Views of this dataset are out of date. */
  changed: [datasetId: number, actingUser?: number];
  /** Another process or thread wrote, so any view may be. */
  changedOutside: [];
  /** Someone may have lost access to something. */
  signedOut: [];
}

/** The running server's use cases: what routes and sockets call. Slow work goes to worker threads. */
export class Workbench extends EventEmitter<WorkbenchEvents> {
  readonly store: Store;
  readonly scratch: ScratchFiles;
  readonly account: AccountDesk;
  readonly team: TeamDesk;
  readonly files: FileDesk;
  readonly items: ItemDesk;
  readonly scoring: ScoringDesk;
  readonly quality: QualityDesk;
  readonly review: ReviewDesk;
  readonly curating: CuratingDesk;
  readonly insight: InsightDesk;
  /** One thread, which keeps each dataset's last fit to start the next from. */
  private readonly fitWorker: WorkerPool<WorkerTasks>;
  /** Apart from the fits, so that an import or an export never holds up the queue. */
  private readonly fileWorkers: WorkerPool<WorkerTasks>;
  private readonly fits: LiveFits;
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(dataFolder: string) {
    super();
    this.store = openStore(dataFolder);
    this.scratch = new ScratchFiles(dataFolder);
    this.account = new AccountDesk(this.store, () => this.emit('signedOut'));
    this.team = new TeamDesk(this.store, () => this.emit('signedOut'));
    const onCrash = (error: unknown) => log.error({ error }, 'worker crashed');
    const workers = {
      filename: WORKER_FILE,
      workerData: dataFolder,
      onCrash,
      isDatabaseLocked: () => this.store.db.isLocked(),
    };
    this.fitWorker = new WorkerPool({ ...workers, minThreads: 1, maxThreads: 1 });
    this.fileWorkers = new WorkerPool({
      ...workers,
      minThreads: 0,
      maxThreads: 2,
      idleTimeout: FILE_WORKER_IDLE_MS,
    });
    this.fits = new LiveFits(
      this.store,
      (id) => this.fitWorker.run('fit', id),
      (id) => this.emit('changed', id),
    );
    const parts: DeskParts = {
      store: this.store,
      fileWorkers: this.fileWorkers,
      announce: (id, actingUser) => this.announce(id, actingUser),
      freshFit: (id) => this.freshFit(id),
      recentFit: (id, patienceMs = 0) => this.recentFit(id, patienceMs),
      latestFit: (id) => this.fits.latestForCards(id),
    };
    this.files = new FileDesk(parts);
    this.items = new ItemDesk({
      ...parts,
      startWorker: () => new WorkerPool({ ...workers, minThreads: 1, maxThreads: 1 }),
    });
    this.quality = new QualityDesk(parts);
    this.review = new ReviewDesk({
      ...parts,
      fits: this.fits,
      matching: (id, filter) => this.items.matching(id, filter),
    });
    this.curating = new CuratingDesk(parts);
    this.insight = new InsightDesk({
      ...parts,
      worker: new WorkerPool({ ...workers, minThreads: 0, maxThreads: 1 }),
    });
    this.scoring = new ScoringDesk({
      ...parts,
      trainingWorker: new WorkerPool({ ...workers, minThreads: 0, maxThreads: 1 }),
    });
    this.on('signedOut', () => this.review.releaseOutsiders());
  }

  /** Once the server has its port: takes up what a stopped one left, and starts the work that goes on by itself. */
  start(): void {
    this.scoring.resume();
    this.store.db.neverSleep();
    // A command that is killed while it trains writes nothing to say so.
    const outside = () => `${this.store.db.outsideWrites()} ${countAbandoned(this.store)}`;
    let seen = outside();
    this.every(OUTSIDE_WRITES_POLL_MS, () => {
      const before = seen;
      seen = outside();
      if (seen !== before) this.emit('changedOutside');
    });
    this.every(SWEEP_MS, async () => {
      await this.scratch.removeOld();
      if (hasLeftovers(this.store)) await this.fileWorkers.run('removeLeftovers');
    });
  }

  /** Now and from now on. A failure that lasts is logged once. */
  private every(intervalMs: number, work: () => void | Promise<void>): void {
    let isFailing = false;
    const run = async () => {
      try {
        await work();
        isFailing = false;
      } catch (error) {
        if (!isFailing) log.error({ error }, 'upkeep failed');
        isFailing = true;
      }
    };
    this.timers.push(setInterval(() => void run(), intervalMs));
    void run();
  }

  datasets(user: User): ReviewerListing[] {
    return listingsFor(this.store, user);
  }

  /** Brings a dataset's fit up to date. Each new fit is announced as a change. */
  async refit(datasetId: number): Promise<void> {
    await this.fits.catchUp(datasetById(this.store, datasetId).id);
  }

  status(datasetId: number): DatasetStatus {
    const status = this.store.db.read(() => statusOf(this.store, datasetById(this.store, datasetId)));
    return {
      ...status,
      fit: this.fits.latest(datasetId)?.overview,
      fitProblem: this.fits.problem(datasetId),
    };
  }

  private async freshFit(datasetId: number): Promise<Fit> {
    await this.refit(datasetId);
    const fit = this.fits.latestForCards(datasetId);
    if (!fit)
      throw new UserError(this.fits.problem(datasetId) ?? 'The round has changed. Try again.', 'conflict');
    return fit;
  }

  private async recentFit(datasetId: number, patienceMs: number): Promise<Fit> {
    await this.fits.tryToCatchUp(datasetById(this.store, datasetId).id, patienceMs);
    return this.fits.latestForCards(datasetId) ?? this.freshFit(datasetId);
  }

  private announce(datasetId: number, actingUser?: number): Promise<void> {
    this.emit('changed', datasetId, actingUser);
    return this.fits.catchUp(datasetId);
  }

  async close(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    this.removeAllListeners();
    await Promise.all([
      this.fitWorker.close(),
      this.fileWorkers.close(),
      this.scoring.close(),
      this.insight.close(),
      this.items.close(),
    ]);
    this.store.db.close();
  }
}
