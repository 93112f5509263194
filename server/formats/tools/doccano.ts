import { fileError } from '../../../shared/errors.ts';
import type { Setting } from '../containers/json-edit.ts';
import type { Fields, Records, Value } from '../containers/records.ts';
import { cellOf, fieldsIn, isFields, listIn } from '../containers/values.ts';
import { openSource, type Source } from '../source.ts';
import type { Format, Table } from '../tables/table.ts';
import { toolFormat, toolTable } from './tool-table.ts';
import { spanIn, spelt, without, type Answer, type FileSpan, type Tool } from './tool.ts';

const QUESTIONS = ['label', 'labels', 'entities', 'cats'];

/** `[0, 4, "LOC"]`, or an object with `start_offset`. */
function spanOf(value: Value): FileSpan | undefined {
  if (Array.isArray(value))
    return value.length === 3 && typeof value[0] === 'number'
      ? spanIn(value, { start: value[0], end: value[1], label: value[2] })
      : undefined;
  if (!isFields(value) || !('start_offset' in value)) return undefined;
  return spanIn(value, { start: value.start_offset, end: value.end_offset, label: value.label });
}

function answerOf(list: Value[]): Answer {
  const spans = list.flatMap((each) => spanOf(each) ?? []);
  return spans.length > 0 ? { spans, source: list[0] } : { choices: list };
}

const isMarked = (record: Fields): boolean => QUESTIONS.some((key) => listIn(record[key]).length > 0);

/** `members` has the records of each member's file. */
const doccanoTool = (members?: Fields[][]): Tool => ({
  unit: 'UTF-16 units',
  recognises: (record) =>
    ('text' in record || 'data' in record) &&
    QUESTIONS.some(
      (key) => Array.isArray(record[key]) && ('Comments' in record || listIn(record[key]).some(spanOf)),
    ),

  reader(records) {
    // Each member's file lists every text, whether they got that far or not.
    const beyondLastMark = new Set(
      (members ?? [records]).flatMap((own) => own.slice(own.findLastIndex(isMarked) + 1)),
    );
    return (record) => {
      const asked = QUESTIONS.filter((key) => Array.isArray(record[key]));
      const answers = new Map(asked.map((key) => [key, answerOf(listIn(record[key]))]));
      return {
        id: cellOf(record.id ?? record.text ?? record.data),
        fields: without(
          record,
          (key) => [...asked, 'id', 'relations'].includes(key) || cellOf(record[key]) === '',
        ),
        annotations: [{ answers, mayBeUnseen: beyondLastMark.has(record) }],
      };
    };
  },

  write(record, correction) {
    const { question, model } = correction;
    if ('choices' in correction) return [[[question], correction.choices]];
    const ids = listIn(record[question]).map((each) => Number(fieldsIn(each).id) || 0);
    let nextId = Math.max(0, ...ids) + 1;
    const spans = spelt(correction.spans, ({ start, end, label }, old) =>
      isFields(model)
        ? { ...old, id: old.id ?? nextId++, label, start_offset: start, end_offset: end }
        : [start, end, label],
    );
    // A relation goes with either of its spans.
    const kept = new Set(spans.map((span) => fieldsIn(span).id));
    const relations = listIn(record.relations).filter(
      (each) => kept.has(fieldsIn(each).from_id) && kept.has(fieldsIn(each).to_id),
    );
    const losesRelations = relations.length < listIn(record.relations).length;
    return [[[question], spans], ...(losesRelations ? [[['relations'], relations] satisfies Setting] : [])];
  },
});

/** doccano's download: a file for each member, whose name is the only place that has theirs. */
async function openArchive({ file }: Source): Promise<Table> {
  const entries = [...(await (await import('../containers/zip.ts')).unzip(file))].filter(
    ([name, bytes]) => /\.jsonl?$/.test(name) && !/(^|\/)(\.|__MACOSX)/.test(name) && bytes.length > 0,
  );
  const members = await Promise.all(
    entries.map(([name, bytes]) => openSource({ ...file, name: `${file.name}/${name}`, bytes }).records()),
  );
  if (
    members.length === 0 ||
    !members.every(({ values }) =>
      values.some((record) => QUESTIONS.some((key) => Array.isArray(record[key]))),
    )
  )
    throw fileError(
      file.name,
      undefined,
      'this zip file is neither a workbook nor doccano’s JSON Lines.',
      'Unpack it, and import the files in it.',
    );
  const origins = members.flatMap((member) => member.values.map((_, record) => ({ member, record })));
  const records: Records = {
    ...members[0],
    name: file.name,
    values: members.flatMap(({ values }) => values),
    lineOf: (at) => origins[at].member.lineOf(origins[at].record),
  };
  const tool = doccanoTool(members.map(({ values }) => values));
  return { ...toolTable(tool, records, (at) => origins[at].member.name), isArchive: members.length > 1 };
}

const loneFile = toolFormat(doccanoTool());

export const doccano: Format = {
  recognises: (source, hints) => source.container() === 'zip' || loneFile.recognises(source, hints),
  open: (source, hints) =>
    source.container() === 'zip' ? openArchive(source) : loneFile.open(source, hints),
};
