import { isOpen } from '../../../shared/api.ts';
import { auditHeadline, auditMethod } from '../../../shared/audit.ts';
import { UserError } from '../../../shared/errors.ts';
import { counted } from '../../../shared/wording.ts';
import { openAuditCsv } from '../../services/quality/audit-cards.ts';
import { latestAudit, launchAudit } from '../../services/quality/audits.ts';
import { latestRound } from '../../services/rounds.ts';
import { datasetByName, withStore } from '../../services/stored-datasets.ts';
import { print, tell } from '../output.ts';
import { withLongSteps } from '../progress-bar.ts';

export function run(name: string, options: { size?: number; seed?: number; data: string }): Promise<void> {
  return withStore(options.data, async (store) => {
    const dataset = datasetByName(store, name);
    const { size, seed } = options;
    if (size !== undefined) await withLongSteps('Drawing', () => launchAudit(store, dataset, size, seed));
    const round = latestRound(store, dataset);
    if (round?.strategy === 'audit' && isOpen(round)) {
      tell(
        `${counted(round.checksLeft, 'check')} to go. Fill in the labels, pass the file to "goldpan decide", and run "goldpan audit" again.`,
      );
      await print(openAuditCsv(store, dataset, round.id));
      return;
    }
    const result = latestAudit(store, dataset);
    if (!result)
      throw new UserError('The dataset has not been audited. Launch an audit with --size 200, for example.');
    console.log(`${auditHeadline(result)}. ${auditMethod(result)}`);
  });
}
