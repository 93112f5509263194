import { parseTree, type Node } from 'jsonc-parser';
import type { Path, Value } from './records.ts';
import type { TextEdit } from './text-file.ts';
import { jsonText, listIn, valueAt } from './values.ts';

/** One JSON value in a text, and what it parsed to. */
export interface JsonPart {
  start: number;
  end: number;
  value: Value;
}

export type Setting = [path: Path, value: Value];

/** What this JSON has after a colon. */
export const gapIn = (json: string): string => (/^[^:]*: /.test(json) ? ' ' : '');

const endOf = ({ offset, length }: Node): number => offset + length;

/** The edits to `whole` that make these settings in one part of it, spaced as their neighbours are. */
export function jsonEdits(whole: string, part: JsonPart, settings: Setting[]): TextEdit[] {
  const text = whole.slice(part.start, part.end);
  const root = parseTree(text, [], { allowTrailingComma: true });
  const gap = gapIn(text);
  const members = new Map<Node, Map<unknown, Node | undefined>>();
  const extended = new Set<Node>();

  const child = (node: Node | undefined, step: string | number): Node | undefined => {
    if (node?.type !== 'object') return node?.children?.[Number(step)];
    if (!members.has(node))
      members.set(node, new Map(node.children?.map(({ children = [] }) => [children[0].value, children[1]])));
    return members.get(node)?.get(step);
  };
  const spaceBefore = (node: Node): string => {
    let start = node.offset;
    while (/\s/.test(text[start - 1])) start--;
    return text.slice(start, node.offset) || gap;
  };

  /** Members that stay in a list keep their own spelling. */
  const replacement = (node: Node, path: Path, value: Value): string => {
    const { children = [] } = node;
    if (!Array.isArray(value) || value.length === 0 || node.type !== 'array' || children.length === 0)
      return jsonText(value, gap);
    const before = new Map(listIn(valueAt(part.value, path)).map((each, at) => [each, children[at]]));
    const spelt = value.map((each) => {
      const old = before.get(each);
      return old ? text.slice(old.offset, endOf(old)) : jsonText(each, gap);
    });
    const last = children[children.length - 1];
    return (
      text.slice(node.offset, children[0].offset) +
      spelt.join(`,${spaceBefore(last)}`) +
      text.slice(endOf(last), endOf(node))
    );
  };

  const edit = ([path, value]: Setting): TextEdit => {
    const step = path[path.length - 1];
    const parent = path.slice(0, -1).reduce(child, root);
    const node = child(parent, step);
    if (node) return [node.offset, endOf(node), replacement(node, path, value)];
    // What is missing on the way is made.
    if (parent?.type !== (typeof step === 'number' ? 'array' : 'object'))
      return edit([path.slice(0, -1), typeof step === 'number' ? [value] : { [step]: value }]);
    const last = parent.children?.at(-1);
    const separator = last ? `,${spaceBefore(last)}` : extended.has(parent) ? `,${gap}` : '';
    extended.add(parent);
    const at = last ? endOf(last) : parent.offset + 1;
    const name = typeof step === 'string' ? `${JSON.stringify(step)}:${gap}` : '';
    return [at, at, separator + name + jsonText(value, gap)];
  };
  return settings.map(edit).map(([start, end, written]) => [part.start + start, part.start + end, written]);
}
