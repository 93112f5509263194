import { fileError } from '../../../shared/errors.ts';
import { findColumn } from '../column-names.ts';
import type { Records } from '../containers/records.ts';
import { cellOf, valueAt } from '../containers/values.ts';
import { fieldsOf, type Field } from '../tables/record-fields.ts';
import { placeOf, SAMPLE_ROWS, type MarkedText } from '../tables/table.ts';
import { Tally } from '../tally.ts';
import { otherUnit, Ruler } from './offsets.ts';
import { questionsIn, type Question } from './questions.ts';
import type { Annotation, FileSpan, Tool, ToolItem } from './tool.ts';

/** An annotation, or an item that has none. */
interface Entry {
  record: number;
  item: ToolItem;
  annotation?: Annotation;
}

/** The field that is named as a text is, or else the longest. */
function textFieldOf(fields: Field[], items: ToolItem[]): Field | undefined {
  const names = fields.map(({ name }) => name);
  const lengths = fields.map(({ path }) =>
    items.slice(0, SAMPLE_ROWS).reduce((sum, item) => {
      const value = valueAt(item.fields, path);
      return sum + (typeof value === 'string' ? value.length : 0);
    }, 0),
  );
  return fields[findColumn(names, 'text')] ?? fields[lengths.indexOf(Math.max(1, ...lengths))];
}

function spansOf({ annotation }: Entry, { name }: Question): FileSpan[] | undefined {
  const answer = annotation?.answers.get(name);
  return answer && ('spans' in answer ? answer.spans : []);
}

/** What a tool's records say, and what only all of them together show: the questions, and the unit of offsets. */
export function readExport(tool: Tool, records: Records) {
  const [read, tally] = [tool.reader(records.values), new Tally()];
  const items = records.values.map((record, at) =>
    read(record, (noun) => tally.add(noun, 'left out', placeOf(records, records.lineOf(at)))),
  );
  const entries = items.flatMap((item, record): Entry[] =>
    item.annotations.length > 0
      ? item.annotations.map((annotation) => ({ record, item, annotation }))
      : [{ record, item }],
  );
  const { questions, usual } = questionsIn(items.flatMap((item) => item.annotations));
  const remedy = 'Export the project with its annotations.';
  if (!usual) throw fileError(records.name, undefined, 'it holds no choices, ratings or spans.', remedy);
  const allFields = items.map((item) => item.fields);
  const fields = fieldsOf(records.name, allFields);
  const textField = textFieldOf(fields, items);
  const textOf = ({ item }: Entry) => (textField ? cellOf(valueAt(item.fields, textField.path)) : '');

  // The unit is the one that most spans speak for, or else the tool's usual one.
  let lead = 0;
  for (const question of questions.filter(({ isSpans }) => isSpans))
    for (const entry of entries)
      lead += new Ruler(textOf(entry)).leaning(spansOf(entry, question) ?? [], tool.unit);
  const unit = lead < 0 ? otherUnit(tool.unit) : tool.unit;

  function marked(entry: Entry, question: Question): MarkedText | undefined {
    const spans = spansOf(entry, question) ?? (entry.annotation && tool.isSilenceAnAnswer ? [] : undefined);
    if (!spans) return undefined;
    const ruler = new Ruler(textOf(entry));
    return {
      spans: spans.map((span) => ruler.placed(span, unit)),
      tokens: entry.item.tokens?.map((token) => ruler.inText(token, unit)),
      mayBeUnseen: entry.annotation?.mayBeUnseen,
    };
  }
  return { tool, records, entries, questions, usual, fields, textField, unit, tally, textOf, marked };
}

export type ToolExport = ReturnType<typeof readExport>;
