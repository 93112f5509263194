import { decode, Parser } from 'saxen';
import { assertIntact } from '../refusals.ts';

/** Their values are still escaped. */
export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace prefix. An element lies from `start` up to `end`. */
interface XmlVisitor {
  open(name: string, attributes: () => Attributes, start: number): void;
  text?(text: string): void;
  close?(name: string, end: number): void;
}

/** The text from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface XmlElement extends Span {
  attributes: Attributes;
}

/** saxen's own decoding garbles references beyond U+FFFF, such as emoji. */
export function unescapedXml(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(x?[\da-f]+)|\w+);/gi, (entity, code?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : decode(entity),
  );
}

export const escapedXml = (text: string): string =>
  text.replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`);

const withLineFeeds = (text: string): string => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** saxen's events, with the offsets that patching needs. Throws on malformed XML. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  let next = xml.indexOf('<');
  const pass = (length: number) => {
    const start = next;
    next = xml.indexOf('<', start + length);
    return start;
  };
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => {
    assertIntact(xml.startsWith(name, next + 1));
    visitor.open(localName(name), attributes, pass(1));
  });
  parser.on('closeTag', (name, _, isEmpty) => {
    if (!isEmpty) pass(1);
    visitor.close?.(localName(name), next < 0 ? xml.length : next);
  });
  parser.on('text', (text) => visitor.text?.(unescapedXml(withLineFeeds(text))));
  parser.on('cdata', (text) => {
    pass('<![CDATA['.length + text.length);
    visitor.text?.(withLineFeeds(text));
  });
  parser.on('comment', (text) => pass('<!--'.length + text.length));
  parser.on('question', (text) => pass(text.length));
  // A document type could define entities, and Office files may not have one.
  parser.on('attention', () => assertIntact(false));
  parser.on('warn', () => assertIntact(false));
  parser.parse(xml);
}

export function elementsNamed(xml: string, wanted: string, parent?: string): XmlElement[] {
  const found: XmlElement[] = [];
  const ancestors: string[] = [];
  const isWanted = (name: string) => name === wanted && (!parent || parent === ancestors.at(-1));
  walkXml(xml, {
    open(name, attributes, start) {
      if (isWanted(name)) found.push({ attributes: attributes(), start, end: start });
      ancestors.push(name);
    },
    close(name, end) {
      ancestors.pop();
      if (isWanted(name)) found[found.length - 1].end = end;
    },
  });
  return found;
}

/** The namespace prefix, with its colon, of the element that starts there. */
export const prefixAt = (xml: string, start: number): string =>
  /^<([\w.-]+:)/.exec(xml.slice(start, start + 200))?.[1] ?? '';

export function elementXml(name: string, attributes: Attributes, content = ''): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined) tag += ` ${key}="${value.replaceAll('"', '&quot;')}"`;
  return content ? `${tag}>${content}</${name}>` : `${tag}/>`;
}
