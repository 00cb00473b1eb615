import { SaxesParser, type SaxesTagNS } from 'saxes';
import { XmlElement } from './element';
import { namerFor } from './namespaces';
import { remembered } from './remembered';
import { decodeXml, lineBreaksIn } from './text';
import { Unreadable } from './unreadable';

export const MAX_XML_BYTES = 64 * 2 ** 20;
export const MAX_DEPTH = 100;
export const MAX_ELEMENTS = 2_000_000;
export const TOO_MANY_ELEMENTS = `The XML has more than ${MAX_ELEMENTS} elements.`;
export const MAX_NAME_LENGTH = 200;
export const MAX_CHILDREN = 200_000;
const MAX_ATTRIBUTES = { ofElement: 200, inAll: 500_000 };
const MOST_SHARED = 1000;
const CHUNK_LENGTH = 2 ** 20;

/**
 * saxes joins a text from its pieces, one at each reference or line end, and V8 keeps each joint until the text is
 * searched. Millions of them would take twenty times the file's size.
 */
const compact = (text: unknown) => /^/.test(String(text));

const oneCopyOf = remembered((name) => name);

/** A file says `currencyID="EUR"` on every line, and a map takes more memory than its element. */
function plainAttributes(tag: SaxesTagNS, known: Map<string, Map<string, string>>): Map<string, string> | undefined {
  let key = '';
  for (const name in tag.attributes) key += `${name}\0${tag.attributes[name]?.value}\0`;
  if (!key) return undefined;
  let attributes = known.get(key);
  if (attributes) return attributes;
  for (const { name, uri, value } of Object.values(tag.attributes)) {
    if (uri !== '') continue;
    attributes ??= new Map();
    attributes.set(name, value.trim());
  }
  if (attributes && known.size < MOST_SHARED) known.set(key, attributes);
  return attributes;
}

function explain(error: Error): string {
  const cause = error.message
    .replace(/^\d+:\d+: /, '')
    .replace(/\.$/, '')
    .replace('undefined', 'unknown')
    .slice(0, 300);
  return /entity/.test(cause)
    ? `${cause}. Write an ampersand as &amp;. Entities that a DTD declares are never expanded`
    : cause;
}

export function demandSmallEnough(bytes: Buffer): void {
  if (bytes.length <= MAX_XML_BYTES) return;
  throw new Unreadable('xml-too-large', `The XML is larger than ${MAX_XML_BYTES / 2 ** 20} MB.`, 'the whole file');
}

/** What transfers add to the end of a file: NUL and Ctrl-Z, among blanks. */
const PADDING = '\0\x1a \t\r\n';

/** The root element. saxes reads no DTD, so nothing is fetched and no entity is expanded. */
export function parseXml(bytes: Buffer): XmlElement {
  demandSmallEnough(bytes);
  const text = decodeXml(bytes);
  // XML allows nothing before its declaration, but templates and pasting put blank lines there.
  const content = text.trimStart();
  const linesSkipped = lineBreaksIn(text.slice(0, text.length - content.length));
  let end = content.length;
  while (end > 0 && PADDING.includes(content.charAt(end - 1))) end--;

  const parser = new SaxesParser({ xmlns: true });
  const refuse = (code: string, message: string): never => {
    throw new Unreadable(code, message, `line ${parser.line + linesSkipped}, column ${parser.column}`);
  };
  let root: XmlElement | undefined;
  let open: XmlElement | undefined;
  let uri = '';
  let qualify = namerFor(uri);
  /** The children so far of each open element. */
  const levels: XmlElement[][] = [];
  const sharedAttributes = new Map<string, Map<string, string>>();
  let elements = 0;
  let attributes = 0;
  let attributesBefore = 0;
  const addText = (piece: string) => {
    if (open && levels.at(-1)?.length === 0) open.text += piece;
  };

  parser.on('attribute', () => {
    const { ofElement, inAll } = MAX_ATTRIBUTES;
    if (++attributes > inAll) refuse('xml-too-large', `The XML has more than ${inAll} attributes.`);
    if (attributes - attributesBefore > ofElement)
      refuse('xml-too-large', `An element has more than ${ofElement} attributes.`);
  });
  parser.on('opentag', (tag) => {
    attributesBefore = attributes;
    if (levels.length >= MAX_DEPTH) refuse('xml-too-deep', `Elements are nested more than ${MAX_DEPTH} deep.`);
    if (++elements > MAX_ELEMENTS) refuse('xml-too-large', TOO_MANY_ELEMENTS);
    if (tag.name.length > MAX_NAME_LENGTH || tag.uri.length > MAX_NAME_LENGTH) {
      refuse('xml-too-large', `An element's name or namespace has more than ${MAX_NAME_LENGTH} characters.`);
    }
    // Comparing long namespace names is slow, and one is usually the very string of the element before.
    if (tag.uri !== uri) {
      uri = tag.uri;
      qualify = namerFor(uri);
    }
    const name = qualify(tag.local);
    const element = new XmlElement(
      name,
      oneCopyOf(tag.local),
      uri,
      plainAttributes(tag, sharedAttributes),
      parser.line + linesSkipped,
      open,
    );
    if (open && (levels.at(-1)?.push(element) ?? 0) > MAX_CHILDREN) {
      refuse('xml-too-large', `${open.localName} holds more than ${MAX_CHILDREN} elements.`);
    }
    levels.push([]);
    root ??= element;
    open = element;
  });
  parser.on('closetag', () => {
    const children = levels.pop();
    // A copy has none of the spare room that an array takes as it grows.
    if (open && children?.length) open.children = children.slice();
    if (open) open.text = open.text.trim();
    open = open?.parent;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', (error) => refuse('xml-malformed', `The XML is not well formed: ${explain(error)}.`));
  for (let start = 0; start < end; start += CHUNK_LENGTH) {
    parser.write(content.slice(start, Math.min(start + CHUNK_LENGTH, end)));
    compact(Reflect.get(parser, 'text'));
    compact(open?.text);
  }
  parser.close();
  return root ?? refuse('xml-malformed', 'The XML has no root element.');
}
