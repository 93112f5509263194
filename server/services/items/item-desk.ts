import { createHash } from 'node:crypto';
import type { User } from '../../../shared/api.ts';
import { isFiltered } from '../../../shared/item-filter.ts';
import type { ItemFilter } from '../../../shared/schemas/item-filter.ts';
import type {
  ItemDetail,
  ItemList,
  ItemNames,
  ItemOrder,
  ItemsQuery,
} from '../../../shared/schemas/items.ts';
import type { WorkerPool } from '../../jobs/worker-pool.ts';
import type { DeskParts } from '../desk.ts';
import type { Fit } from '../fitting.ts';
import { Recent } from '../recent.ts';
import { datasetById, knownLabels } from '../stored-datasets.ts';
import type { WorkerTasks } from '../worker.ts';
import { dependsOnLabels } from './ordering.ts';
import { detailOf, rowsOf } from './rows.ts';
import { sharedLabels } from './standing.ts';

interface ItemDeskParts extends DeskParts {
  startWorker: () => WorkerPool<WorkerTasks>;
}

const LISTINGS_KEPT = 24;

/** The running server's use cases for looking through a dataset's items. */
export class ItemDesk {
  private readonly parts: ItemDeskParts;
  /** Kept so that paging is quick, and so that rows stay in place while labels change. */
  private readonly listings = new Recent<string, Promise<Int32Array>>(LISTINGS_KEPT);
  private started?: WorkerPool<WorkerTasks>;

  constructor(parts: ItemDeskParts) {
    this.parts = parts;
  }

  /** One thread, which keeps the columns that it has read. */
  private get worker(): WorkerPool<WorkerTasks> {
    return (this.started ??= this.parts.startWorker());
  }

  private async ordered(datasetId: number, order: ItemOrder, fit: Fit | undefined): Promise<Int32Array> {
    return this.worker.run('orderItems', datasetId, order, fit && (await sharedLabels(fit)));
  }

  /** In rising order. */
  async matching(datasetId: number, filter: ItemFilter): Promise<Int32Array> {
    return this.ordered(
      datasetId,
      filter,
      dependsOnLabels(filter) ? await this.parts.recentFit(datasetId) : undefined,
    );
  }

  /** The listing that was asked for if it is still kept, and otherwise the present one. */
  private async listing(datasetId: number, order: ItemOrder, asked: string | undefined) {
    const { store } = this.parts;
    const fit = dependsOnLabels(order) ? await this.parts.recentFit(datasetId) : undefined;
    const state = [
      datasetById(store, datasetId).edition,
      fit?.inputs,
      fit && store.actions.latestId(datasetId),
    ];
    const present = createHash('sha256').update(JSON.stringify(state)).digest('hex').slice(0, 16);
    const keyOf = (listing: string) => JSON.stringify([datasetId, order, listing]);
    const listing = asked !== undefined && this.listings.get(keyOf(asked)) ? asked : present;
    const key = keyOf(listing);
    try {
      const items = await (this.listings.get(key) ??
        this.listings.set(key, this.ordered(datasetId, order, fit)));
      return { listing, isCurrent: listing === present, items };
    } catch (error) {
      this.listings.delete(key);
      throw error;
    }
  }

  async list(datasetId: number, { offset, limit, listing, early, ...order }: ItemsQuery): Promise<ItemList> {
    const { store, latestFit } = this.parts;
    const isPlain = !isFiltered(order) && order.sort === undefined && order.direction !== 'descending';
    const { items, ...named } = isPlain
      ? { listing: 'all', isCurrent: true, items: undefined }
      : await this.listing(datasetId, order, listing);
    const waitedFor = early ? undefined : await this.parts.recentFit(datasetId);
    return store.db.read(() => {
      const dataset = datasetById(store, datasetId);
      const total = items?.length ?? dataset.summary.items;
      const page = Array.from(
        { length: Math.min(limit, total - offset) },
        (_, row) => items?.[offset + row] ?? offset + row,
      );
      return {
        ...named,
        total,
        rows: rowsOf(store, dataset, waitedFor ?? latestFit(datasetId), page, order),
      };
    });
  }

  async detail(datasetId: number, item: number, viewer: User): Promise<ItemDetail> {
    const { store } = this.parts;
    const fit = await this.parts.recentFit(datasetId);
    const detail = store.db.read(() => detailOf(store, datasetById(store, datasetId), fit, item));
    return { ...detail, history: await this.worker.run('itemHistory', datasetId, item, viewer.id) };
  }

  names(datasetId: number): ItemNames {
    const { store } = this.parts;
    const labels = knownLabels(store, datasetById(store, datasetId));
    return { labels, annotators: store.datasets.annotators(datasetId) };
  }

  async close(): Promise<void> {
    await this.started?.close();
  }
}
