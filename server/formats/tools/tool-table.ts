import { parse } from 'node:path';
import { UserError } from '../../../shared/errors.ts';
import type { Role } from '../../../shared/imports.ts';
import { counted, listed, quoted } from '../../../shared/wording.ts';
import type { Row } from '../containers/grid.ts';
import type { Records } from '../containers/records.ts';
import { cellOf, valueAt } from '../containers/values.ts';
import { Codes } from '../names.ts';
import { namedColumns, numberedRows, type Format, type Table, type TextSpan } from '../tables/table.ts';
import { correctedExport } from './corrected-export.ts';
import { choiceCell } from './questions.ts';
import { readExport } from './tool-export.ts';
import type { Tool } from './tool.ts';

/** A tool's export as a long table: a row for each annotation, and a column for each field and question. */
export function toolTable(tool: Tool, records: Records, fileOf?: (record: number) => string): Table {
  const { name } = records;
  const exported = readExport(tool, records);
  const { entries, questions, usual, fields, textField, tally, textOf, marked } = exported;
  const asked = questions.map((question) => question.name);
  const taken = new Codes(asked);
  const own = ['item', 'annotator', ...fields.map((field) => field.name)].map((each) => taken.unused(each));
  const questionAt = (column: number) => (column < own.length ? undefined : questions[column - own.length]);
  const roles = [
    ...fields.map((field): Role => (field === textField ? 'text' : 'other')),
    ...questions.map((question): Role => (question === usual ? 'label' : 'other')),
  ];

  function rowAt(at: number): Row {
    const entry = entries[at];
    const { record, item, annotation } = entry;
    const text = textOf(entry);
    const shown = ({ start, end, label }: TextSpan) => `${text.slice(start, end)} (${label})`;
    const cells = [item.id, annotation ? annotation.annotator || parse(fileOf?.(record) ?? name).name : ''];
    for (const { path } of fields) cells.push(cellOf(valueAt(item.fields, path)));
    for (const question of questions)
      cells.push(
        question.isSpans
          ? (marked(entry, question)?.spans.map(shown).join(', ') ?? '')
          : choiceCell(annotation?.answers.get(question.name)),
      );
    return { cells, line: records.lineOf(record), at };
  }

  return {
    name,
    ...namedColumns([...own, ...asked]),
    ...numberedRows(entries.length, rowAt),
    rowWord: records.rowWord,
    keepsVotes: tool.keepsVotes,
    preset: { layout: 'long', roles: ['item', 'annotator', ...roles] },
    recordOf: ({ at }) => records.values[entries[at].record],
    isAboutItem: (column) => !questionAt(column),
    taskOf: (column) => (questionAt(column)?.isScale ? 'ordinal' : undefined),
    spansIn(column) {
      const question = questionAt(column);
      return question?.isSpans ? ({ at }) => marked(entries[at], question) : undefined;
    },
    notices(roles) {
      const question = questionAt(roles.indexOf('label'));
      const others = asked.filter((each) => each !== question?.name);
      const notices = question && [
        others.length > 0 &&
          `${name}: the question ${quoted(question.name)} is read, and not ${listed(others)}. To review another, make it the label (on the command line: --column NAME=label).`,
        question.severalAtOnce > 0 &&
          `${name}: in ${counted(question.severalAtOnce, 'answer')}, several choices count as one label, joined by "|".`,
      ];
      return [...tally.notices(name), ...(notices ?? []).filter((notice) => notice !== false)];
    },
    rewritten([rewrite]) {
      const question = questionAt(rewrite.column);
      if (question) return correctedExport(exported, question, rewrite);
      throw new UserError(
        `${name} has no question ${quoted(own[rewrite.column])}. Export the cleaned table instead.`,
      );
    },
  };
}

const RECORDS_LOOKED_AT = 50;

export const toolFormat = (tool: Tool): Format => ({
  async recognises(source) {
    if (source.container() !== 'json' && source.container() !== 'parquet') return false;
    const { values } = await source.records();
    return values.slice(0, RECORDS_LOOKED_AT).some((record) => tool.recognises(record));
  },
  open: async (source) => toolTable(tool, await source.records()),
});
