import { isOpen } from '../../../shared/api.ts';
import { counted } from '../../../shared/wording.ts';
import { CARD_CONTEXT_TOKENS, inOneLine, itemRecord, itemText } from '../../services/item-text.ts';
import { queueCsv, type EngineSettings } from '../../services/ranking.ts';
import { latestRound, launchRound } from '../../services/rounds.ts';
import { datasetByName, rankStored, withStore } from '../../services/stored-datasets.ts';
import { print, tell } from '../output.ts';
import { withLongSteps } from '../progress-bar.ts';

export function run(name: string, options: EngineSettings & { budget: number; data: string }): Promise<void> {
  return withStore(options.data, async (store) => {
    const dataset = datasetByName(store, name);
    const before = latestRound(store, dataset);
    const { number, strategy, budget } = launchRound(store, dataset, options);
    if (before && isOpen(before))
      tell(`Ended round ${before.number}, which had ${counted(before.checksLeft, 'check')} left.`);
    tell(`Launched round ${number}: ${strategy}, ${counted(budget, 'check')}.`);
    const ranking = await withLongSteps('Ranking', () => rankStored(store, dataset, 'queue'));
    if (!ranking.hasEvidence)
      tell(
        'With one annotator there is nothing to rank by. If the items have texts, run "goldpan train" first.',
      );
    const ids = store.items.column(dataset.id, 'name');
    const textOf = (item: number) =>
      inOneLine(itemText(store, dataset, itemRecord(store, dataset, item), CARD_CONTEXT_TOKENS));
    return print(
      queueCsv(
        ranking,
        ranking.order.subarray(0, budget),
        ids,
        dataset.summary.hasTexts ? textOf : undefined,
      ),
    );
  });
}
