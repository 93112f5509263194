import { fileError } from '../../../shared/errors.ts';
import { quoted } from '../../../shared/wording.ts';
import { eachLine, editedText, firstLines, type TextEdit } from '../containers/text-file.ts';
import { labelAt, namedColumns, type Format, type Table } from './table.ts';
import { tokenTable, writableTag } from './token-table.ts';

const TAGGED = /^[^|]+\|[^|]+$/;

/** MACE-AL's `Birds|NOUN sing|VERB`: a sentence on each line. A row is at its tag. */
export const pipe: Format = {
  recognises(source) {
    if (source.container() !== 'text') return false;
    const lines = firstLines(source.text()).map((line) => line.match(/[^ \t]+/g) ?? []);
    const tokens = lines.flat();
    const tagged = (some: string[]) => some.filter((token) => TAGGED.test(token)).length;
    return lines.some((line) => tagged(line) > 1) && tagged(tokens) >= 0.75 * tokens.length;
  },

  open(source): Table {
    const file = source.text();
    const table = tokenTable(file.name, (visit) =>
      eachLine(file, (content, line, start) => {
        const rows = [...content.matchAll(/[^ \t]+/g)].map(({ 0: token, index }) => {
          // The word may itself be a bar.
          const bar = token.lastIndexOf('|');
          if (bar < 1 || bar === token.length - 1)
            throw fileError(
              file.name,
              line,
              `${quoted(token)} is not a word with its tag.`,
              'Write each token as word|TAG.',
            );
          return { cells: [token.slice(0, bar), token.slice(bar + 1)], line, at: start + index + bar + 1 };
        });
        return rows.length === 0 || visit({ rows });
      }),
    );
    return {
      ...table,
      ...namedColumns(['token', 'tag']),
      size: file.text.length,
      preset: { layout: 'wide', roles: ['text', 'given'] },
      rewritten([rewrite]) {
        const edits: TextEdit[] = [];
        table.eachRow((row) => {
          const label = labelAt(rewrite, row);
          if (label)
            edits.push([row.at, row.at + row.cells[1].length, writableTag(file.name, label, /[\s|]/)]);
        });
        return editedText(file, edits);
      },
    };
  },
};
