import type { Dataset, Task } from '../../../shared/dataset.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { counted } from '../../../shared/wording.ts';
import { pickVotes } from '../../core/pick-votes.ts';
import { naturallySorted } from '../../formats/names.ts';
import { questionsIn } from '../scoring/questions.ts';
import { agreementReport, type AgreementReport } from './agreement-report.ts';

export type QuestionReport = { question: string } & AgreementReport;

export type DatasetStats = { task: Task; questions?: QuestionReport[] } & AgreementReport;

/** With more, or with under two items each, the column holds part of the item, not the name of a scale. */
const MOST_QUESTIONS = 1000;

function questionReport(dataset: Dataset, question: string, items: number[]): QuestionReport {
  const { votes, annotators, labels } = pickVotes(dataset.votes, items);
  return {
    question,
    ...agreementReport({
      task: dataset.task,
      votes,
      annotators: annotators.map((code) => dataset.annotators[code]),
      labels: labels.map((code) => dataset.labels[code]),
    }),
  };
}

/** Agreement on all the items, and on each question's if a column names them. */
export function datasetStats(
  dataset: Dataset,
  onProgress?: (done: number) => void,
): { stats: DatasetStats; notices: string[] } {
  const stats = { task: dataset.task, ...agreementReport(dataset, onProgress) };
  const asked = questionsIn(dataset);
  if (!asked) return { stats, notices: [] };
  const itemsOf = groupBy(asked.keys(), (item) => asked[item]);
  if (itemsOf.size > Math.min(MOST_QUESTIONS, asked.length / 2)) {
    const notice = `With ${counted(itemsOf.size, 'question')} for ${counted(asked.length, 'item')}, questions are not reported separately.`;
    return { stats, notices: [notice] };
  }
  const questions = naturallySorted([...itemsOf.keys()]).map((question) =>
    questionReport(dataset, question, itemsOf.get(question) ?? []),
  );
  return { stats: { ...stats, questions }, notices: [] };
}
