import escapeHtml from 'escape-html';
import type { DatasetRecord } from '../../../db/datasets.ts';
import type { Store } from '../../../db/store.ts';
import { foundError } from '../../../shared/api.ts';
import { auditHeadline, auditMethod } from '../../../shared/audit.ts';
import { finePercent } from '../../../shared/grading.ts';
import { roundTitle, STRATEGY_DESCRIPTIONS } from '../../../shared/strategies.ts';
import { counted, grouped } from '../../../shared/wording.ts';
import { sourceOf } from '../../core/ranking.ts';
import { roundProgress } from '../rounds.ts';
import { engineSettings, rankStored } from '../stored-datasets.ts';
import { latestAudit } from './audits.ts';

const STYLE = `body{max-width:46rem;margin:2.5rem auto;padding:0 1.5rem;font:15px/1.5 system-ui,sans-serif;color:#1f1d18}
h1{margin:0;font-size:1.6rem}h2{margin:1.6rem 0 .3rem;font-size:1.05rem}p{margin:.3rem 0}
table{width:100%;border-collapse:collapse}td,th{padding:.2rem 0;border-top:1px solid #e4e1d8;text-align:right;overflow-wrap:anywhere}
td:first-child,th:first-child{text-align:left}th{border:0;color:#666154;font-weight:500}`;
const ROWS_SHOWN = 8;

const tag = (name: string, text: string): string => `<${name} dir="auto">${escapeHtml(text)}</${name}>`;

function table(title: string, headings: string[], rows: (string | number)[][]): string {
  const line = (name: string, cells: (string | number)[]) =>
    `<tr>${cells.map((cell) => tag(name, typeof cell === 'number' ? grouped(cell) : cell)).join('')}</tr>`;
  return rows.length === 0
    ? ''
    : `${tag('h2', title)}<table>${line('th', headings)}${rows.map((row) => line('td', row)).join('')}</table>`;
}

function commonest(names: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, ROWS_SHOWN);
}

/** One page to publish with a dataset. It holds no item's text, and names no annotator or reviewer. */
export function qualityReport(store: Store, dataset: DatasetRecord): string {
  const { items, annotators, labels, votes } = dataset.summary;
  const decisions = store.actions.decisions(dataset.id);
  const ranking = rankStored(store, dataset, 'queue', decisions);
  const audit = latestAudit(store, dataset);
  const sources = {
    reviewed: 'Checked by a reviewer',
    original: 'As given, unchecked',
    model: `From ${STRATEGY_DESCRIPTIONS[engineSettings(store, dataset.id).strategy].consensus} or its scorers, unchecked`,
    none: 'Without a label',
  };
  const bySource = commonest(
    Array.from(ranking.current, (_, item) => sources[sourceOf(ranking, item) ?? 'none']),
  );
  const rounds = store.rounds.ofDataset(dataset.id).map((round) => roundProgress(store, dataset, round));
  const body = [
    tag('h1', `Label quality: ${dataset.name}`),
    tag(
      'p',
      `${counted(items, 'item')}, ${counted(labels.length, 'label')}, ${counted(votes, 'vote')} from ${counted(annotators, 'annotator')}. ${dataset.note}`,
    ),
    tag(
      'h2',
      audit
        ? `${auditHeadline(audit)}${audit.isStale ? ': out of date' : ''}`
        : 'The remaining errors have not been measured',
    ),
    tag(
      'p',
      audit
        ? auditMethod(audit)
        : 'No audit has been finished, so nothing here says how many labels are still wrong.',
    ),
    table(
      'Where the labels come from',
      ['Source', 'Items', 'Share'],
      bySource.map(([source, count]) => [source, count, finePercent(count / items)]),
    ),
    table(
      'Checks',
      ['Round', 'Checks', 'Errors found'],
      rounds
        .filter(({ checks }) => checks > 0)
        .map(({ number, strategy, checks, errorsFound }) => [
          `${number}: ${roundTitle(strategy)}`,
          checks,
          errorsFound,
        ]),
    ),
    table(
      'Commonest corrections',
      ['Change', 'Items'],
      commonest(
        decisions.filter(foundError).map(({ earlierLabel, label }) => `${earlierLabel ?? ''} → ${label}`),
      ),
    ),
    tag('p', `Made with goldpan on ${new Date().toISOString().slice(0, 10)}.`),
  ];
  return `<!doctype html><html lang="en"><meta charset="utf-8">${tag('title', dataset.name)}<style>${STYLE}</style>\n${body.join('\n')}\n</html>\n`;
}
