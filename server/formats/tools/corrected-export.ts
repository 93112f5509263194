import type { Fields, RecordEdit } from '../containers/records.ts';
import { choicesIn, typedLike } from '../containers/values.ts';
import type { Rewrite, TextSpan } from '../tables/table.ts';
import { Ruler, type OffsetUnit } from './offsets.ts';
import type { Question } from './questions.ts';
import type { ToolExport } from './tool-export.ts';

function choicesFor(label: string, { choices, severalAtOnce }: Question) {
  const [model] = choices.values();
  const chosen = severalAtOnce > 0 ? choicesIn(label, choices) : [label];
  return chosen.map((choice) => choices.get(choice) ?? typedLike(choice, model));
}

function fileSpans(spans: TextSpan[], text: string, unit: OffsetUnit) {
  const ruler = new Ruler(text);
  return spans.map((span) => ({
    ...span,
    ...ruler.inFile(span, unit),
    text: text.slice(span.start, span.end),
  }));
}

/** The file with new answers to one question, in place of the entries' own or beside them. */
export function correctedExport(
  { tool, records, entries, unit, textOf }: ToolExport,
  question: Question,
  { newName, values }: Rewrite,
): Promise<Uint8Array> {
  const [edits, added, done] = [[] as RecordEdit[], [] as Fields[], new Set<unknown>()];
  const about = { question: question.name, isNew: newName !== undefined, model: question.model };
  for (const [at, value] of values) {
    const { record, item } = entries[at];
    // An item gets one new annotation, however many it has.
    const place = newName ? item.id : record;
    if (done.has(place)) continue;
    done.add(place);
    const correction =
      typeof value === 'string'
        ? { choices: choicesFor(value, question), ...about }
        : { spans: fileSpans(value, textOf(entries[at]), unit), ...about };
    const written = tool.write(records.values[record], correction, item);
    if ('added' in written) added.push(written.added);
    else edits.push(...written.map(([path, each]) => ({ record, path, value: each })));
  }
  return records.edited(edits, added);
}
