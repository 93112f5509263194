import { extname } from 'node:path';
import { UserError } from '../../../shared/errors.ts';
import { TABLE_FORMATS } from '../../../shared/exports.ts';
import type { ExportOptions } from '../../../shared/requests.ts';
import { exportDataset } from '../../services/exporting/index.ts';
import { writeOutputs } from '../../services/output-files.ts';
import { datasetByName, withStore } from '../../services/stored-datasets.ts';
import { print, tell } from '../output.ts';
import { withLongSteps } from '../progress-bar.ts';

type Options = Partial<ExportOptions> & { data: string; output?: string };

export function run(name: string, { data, output, ...options }: Options): Promise<void> {
  const isOriginal = options.withConsensus ?? options.file !== undefined;
  const as =
    options.as ??
    (isOriginal
      ? 'original'
      : TABLE_FORMATS.find((format) => extname(output ?? '').toLowerCase() === `.${format}`)) ??
    'csv';
  return withLongSteps('Exporting', () =>
    withStore(data, async (store) => {
      const {
        fileName,
        chunks,
        notices = [],
      } = await exportDataset(store, datasetByName(store, name).id, { ...options, as });
      if (output === undefined && process.stdout.isTTY && /\.(xlsx|parquet)$/i.test(fileName))
        throw new UserError('This is not a text file. Name a file to write with --output.');
      tell(...notices);
      await (output === undefined ? print(chunks) : writeOutputs([{ path: output, content: chunks }]));
    }),
  );
}
