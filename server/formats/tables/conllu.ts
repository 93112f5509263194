import { fileError } from '../../../shared/errors.ts';
import type { Role } from '../../../shared/imports.ts';
import { counted, quoted } from '../../../shared/wording.ts';
import { eachLine, editedText, firstLines, type TextEdit, type TextFile } from '../containers/text-file.ts';
import { labelAt, namedColumns, type Format, type RowOptions, type Sentence, type Table } from './table.ts';
import { tokenTable, writableTag } from './token-table.ts';

const FIELDS = ['ID', 'FORM', 'LEMMA', 'UPOS', 'XPOS', 'FEATS', 'HEAD', 'DEPREL', 'DEPS', 'MISC'];
const USUAL_TAGS = ['UPOS', 'XPOS', 'DEPREL'];

/** CoNLL-U Plus names its own. */
const fieldsOf = ({ text }: TextFile): string[] =>
  /^#\s*global\.columns\s*=\s*(ID\s.*\S)/.exec(text)?.[1].split(/\s+/) ?? FIELDS;

function eachSentence(
  file: TextFile,
  visit: (sentence: Sentence) => unknown,
  { tally }: RowOptions = {},
): void {
  const fields = fieldsOf(file);
  const form = fields.indexOf('FORM');
  let sentence: Sentence = { rows: [] };
  const close = () => {
    const closed = sentence;
    sentence = { rows: [] };
    return closed.rows.length === 0 || visit(closed);
  };
  eachLine(file, (content, line, at) => {
    if (content.trim() === '') return close();
    if (content.startsWith('#'))
      return (sentence.name ??= /^#\s*sent_id\s*=\s*(\S.*)/.exec(content)?.[1].trim());
    const cells = content.split('\t');
    const refuse = (problem: string, remedy: string) => fileError(file.name, line, problem, remedy);
    if (cells.length !== fields.length)
      throw refuse(
        `the line has ${counted(cells.length, 'field')}, not ${fields.length}.`,
        'Separate them with tabs, and write _ for an empty one.',
      );
    if (/^\d+-\d+$/.test(cells[0])) return true;
    if (/^\d+\.\d+$/.test(cells[0])) return tally?.add('empty node', 'kept in the file, but not reviewed');
    if (cells[0] !== String(sentence.rows.length + 1))
      throw refuse(
        `the ID ${quoted(cells[0])} is not the next, ${sentence.rows.length + 1}.`,
        'Number each sentence’s words from 1, with a blank line between sentences.',
      );
    return sentence.rows.push({
      cells: cells.map((cell, field) => (cell === '_' && field !== form ? '' : cell)).slice(1),
      line,
      at,
    });
  });
  close();
}

/** Where a field stands in the line that begins at `at`. */
function fieldSpan(text: string, at: number, field: number): [start: number, end: number] {
  let start = at;
  for (let passed = 0; passed < field; passed++) start = text.indexOf('\t', start) + 1;
  let end = start;
  while (end < text.length && !'\t\r\n'.includes(text[end])) end++;
  return [start, end];
}

/** Universal Dependencies' format. A word is an item; a range line is not. */
export const conllu: Format = {
  recognises(source) {
    if (source.container() !== 'text') return false;
    const lines = firstLines(source.text()).filter((line) => line.trim() !== '');
    const first = lines.find((line) => !line.startsWith('#')) ?? '';
    const isMarked =
      /\.conllup?$/i.test(source.file.name) || /^#\s*(sent_id|global\.columns)\s*=/m.test(lines.join('\n'));
    return isMarked || /^(1|1-\d+|0\.1)(\t[^\t]+){5}\t(\d+|_)\t[^\t\d][^\t]*(\t[^\t]+){2}$/.test(first);
  },

  open(source): Table {
    const file = source.text();
    const columns = fieldsOf(file).slice(1);
    const table = tokenTable(file.name, (visit, options) => eachSentence(file, visit, options));
    const tag = USUAL_TAGS.find((name) => table.sample.some(({ cells }) => cells[columns.indexOf(name)]));
    const roles = columns.map((name): Role =>
      name === 'FORM' ? 'text' : name === (tag ?? 'UPOS') ? 'given' : 'other',
    );
    return {
      ...table,
      ...namedColumns(columns),
      size: file.text.length,
      preset: { layout: 'wide', roles },
      rewritten([rewrite]) {
        if (rewrite.newName)
          throw fileError(
            file.name,
            undefined,
            'CoNLL-U has no room for another column.',
            'Export the cleaned table instead.',
          );
        const edits = [...rewrite.values.keys()].map((at): TextEdit => [
          ...fieldSpan(file.text, at, rewrite.column + 1),
          writableTag(file.name, labelAt(rewrite, { at }) ?? '_', /\s/),
        ]);
        return editedText(file, edits);
      },
    };
  },
};
