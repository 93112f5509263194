import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import { isTokenTask } from '../../../shared/dataset.ts';
import { UserError } from '../../../shared/errors.ts';
import type { ExportFormat, TableFormat } from '../../../shared/exports.ts';
import type { ExportOptions } from '../../../shared/requests.ts';
import { openConflicts } from '../../../shared/wording.ts';
import type { Chunks } from '../../formats/composed-table.ts';
import { maceAlComments, maceAlPredictions } from '../../formats/writing/mace-al.ts';
import { TABLE_WRITERS } from '../../formats/writing/table-writers.ts';
import { qualityReport } from '../quality/report.ts';
import { labelName } from '../ranking.ts';
import { ledgerOf } from '../review/ledger.ts';
import { datasetById, rankStored } from '../stored-datasets.ts';
import { changesTable } from './changes-table.ts';
import { cleanedTable } from './cleaned-table.ts';
import { original } from './original.ts';

export interface Export {
  fileName: string;
  chunks: Chunks;
  notices?: string[];
}

/** Each does all its reading from the store before it first waits. */
type Exporter = (store: Store, dataset: DatasetRecord, options: ExportOptions) => Export | Promise<Export>;

const cleaned =
  (format: TableFormat): Exporter =>
  async (store, dataset, options) => {
    const { table, notices } = cleanedTable(store, dataset, options);
    return {
      fileName: `${dataset.name}-cleaned.${format}`,
      chunks: await TABLE_WRITERS[format](table),
      notices,
    };
  };

function tokensOf(store: Store, { id, summary }: DatasetRecord) {
  if (!isTokenTask(summary.task))
    throw new UserError('MACE-AL’s files are for tokens in sentences, and this dataset has none.');
  return store.items.columns(id, []);
}

const EXPORTERS: Record<ExportFormat, Exporter> = {
  csv: cleaned('csv'),
  jsonl: cleaned('jsonl'),
  xlsx: cleaned('xlsx'),
  parquet: cleaned('parquet'),
  changes: async (store, dataset) => ({
    fileName: `${dataset.name}-changes.csv`,
    chunks: await TABLE_WRITERS.csv(changesTable(store, dataset)),
  }),
  original,
  report: (store, dataset) => ({
    fileName: `${dataset.name}-quality.html`,
    chunks: [qualityReport(store, dataset)],
  }),
  'mace-al-predictions'(store, dataset) {
    const [tokens, ranking] = [tokensOf(store, dataset), rankStored(store, dataset, 'labels')];
    const text = maceAlPredictions(tokens, (item) => labelName(ranking, ranking.current[item]) ?? '_');
    return { fileName: `${dataset.name}-predictions.txt`, chunks: [text] };
  },
  'mace-al-comments': (store, dataset) => ({
    fileName: `${dataset.name}-comments.txt`,
    chunks: [
      maceAlComments(
        tokensOf(store, dataset).texts,
        store.actions.verdicts(dataset.id),
        store.notes.texts(dataset.id),
      ),
    ],
  }),
};

/** An export of the dataset as it stands at one moment. */
export async function exportDataset(
  store: Store,
  datasetId: number,
  options: ExportOptions,
): Promise<Export> {
  const { pending, conflicts } = store.db.read(() => {
    const dataset = datasetById(store, datasetId);
    return {
      conflicts: ledgerOf(store, dataset).conflicts.size,
      pending: EXPORTERS[options.as](store, dataset, options),
    };
  });
  const { notices = [], ...done } = await pending;
  if (conflicts > 0) notices.push(`${openConflicts(conflicts)} An admin can settle each under Conflicts.`);
  return { ...done, notices, fileName: done.fileName.replace(/[/\\:]/g, '-') };
}
