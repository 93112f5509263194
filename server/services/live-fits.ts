import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Store } from '../../db/store.ts';
import { UserError } from '../../shared/errors.ts';
import { reasonOf } from '../../shared/faults.ts';
import { DATASETS_KEPT, fitInputs, haveSameEngine, haveSameRanker, type Fit } from './fitting.ts';
import { log } from './log.ts';
import { Recent } from './recent.ts';
import { engineSettings } from './stored-datasets.ts';

/** The server's latest fit of each dataset in use. One fit runs at a time per dataset, and none is waited for. */
export class LiveFits {
  private readonly fits = new Recent<number, Fit>(DATASETS_KEPT);
  private readonly running = new Map<number, Promise<void>>();
  private readonly problems = new Map<number, string>();
  /** How long each dataset's last fit took, if it started warm. */
  private readonly refitMs = new Map<number, number>();
  private readonly store: Store;
  private readonly runFit: (datasetId: number) => Promise<Fit>;
  private readonly onChange: (datasetId: number) => void;

  constructor(
    store: Store,
    runFit: (datasetId: number) => Promise<Fit>,
    onChange: (datasetId: number) => void,
  ) {
    this.store = store;
    this.runFit = runFit;
    this.onChange = onChange;
  }

  /** It may lag behind the decisions, but is never from another strategy than the latest round's. */
  latest(datasetId: number): Fit | undefined {
    const fit = this.fits.peek(datasetId);
    return fit && haveSameEngine(fit.inputs, engineSettings(this.store, datasetId)) ? fit : undefined;
  }

  /** The same, unless it is from other scorers, grades or labels: a card stays on screen, so it must not be that stale. */
  latestForCards(datasetId: number): Fit | undefined {
    const fit = this.fits.peek(datasetId);
    return fit && haveSameRanker(fit.inputs, fitInputs(this.store, datasetId)) ? fit : undefined;
  }

  /** Why the last attempt failed, if it did. */
  problem(datasetId: number): string | undefined {
    return this.problems.get(datasetId);
  }

  /** Resolves once a fit has seen all that is stored now, however much is stored meanwhile. It never rejects: see `problem`. */
  async catchUp(datasetId: number): Promise<void> {
    const running = this.running.get(datasetId);
    if (running) await running;
    return this.running.get(datasetId) ?? this.start(datasetId);
  }

  /** Catches up, but resolves within `patienceMs`, and at once if refits take longer than that. */
  async tryToCatchUp(datasetId: number, patienceMs: number): Promise<void> {
    const caughtUp = this.catchUp(datasetId);
    if (patienceMs > (this.refitMs.get(datasetId) ?? 0))
      await Promise.race([caughtUp, setTimeout(patienceMs)]);
  }

  private start(datasetId: number): Promise<void> {
    const run = this.fitIfStale(datasetId).finally(() => this.running.delete(datasetId));
    this.running.set(datasetId, run);
    return run;
  }

  private async fitIfStale(datasetId: number): Promise<void> {
    try {
      if (!isDeepStrictEqual(this.latest(datasetId)?.inputs, fitInputs(this.store, datasetId))) {
        const [isWarm, started] = [this.latestForCards(datasetId) !== undefined, performance.now()];
        this.fits.set(datasetId, await this.runFit(datasetId));
        this.refitMs.set(datasetId, isWarm ? performance.now() - started : 0);
        this.problems.delete(datasetId);
        this.onChange(datasetId);
      }
    } catch (error) {
      if (!(error instanceof UserError)) log.error({ error, dataset: datasetId }, 'fit failed');
      this.problems.set(
        datasetId,
        `The queue could not be ranked (${reasonOf(error)}). Decisions are safe; reload to try again.`,
      );
      this.onChange(datasetId);
    }
  }
}
