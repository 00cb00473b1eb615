// XML, indented, an element to a row. It works on the text, so that nothing of the file is lost or rewritten.
import type { Problem } from '../documents/model';
import { lineBreaksIn } from '../documents/xml/text';
import type { Listing, Row, Spot } from './types';

const TOKEN = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<(?:"[^"<]*"|'[^'<]*'|[^<>]){0,10000}>?|[^<]+/g;
/** Twice those of an invoice of 10,000 lines. */
const MOST_ROWS = 1_000_000;
const OPENING = /^<(?:[^\s<>/!?:]+:)?([^\s<>/!?]+)/;

/** Problems number an element only where it has namesakes, and here all are numbered. */
const numbered = (path: string) => path.replace(/(?<!\])(?=\/|$)(?<=.)/g, '[1]');

interface Element {
  row: number;
  children?: Map<string, Element[]>;
}

function elementAt(top: Element, path: string): Element | undefined {
  let element: Element | undefined = top;
  for (const [, name = '', rank] of numbered(path).matchAll(/\/([^/[]+)\[(\d+)\]/g)) {
    element = element?.children?.get(name)?.[Number(rank) - 1];
  }
  return element;
}

function boundsIn(text: string, attribute: string | undefined): [number, number] {
  const named =
    attribute &&
    [...text.matchAll(/(?<=\s)([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/g)].find(([, name]) => name === attribute);
  if (named) return [named.index, named.index + named[0].length];
  const [from, to] = [text.indexOf('>') + 1, text.lastIndexOf('</')];
  return to >= from ? [from, to] : [0, text.length];
}

export function listElements(xml: string): Listing {
  const rows: Row[] = [];
  const top: Element = { row: -1 };
  const open = [top];
  let line = 1;
  for (const [token] of xml.matchAll(TOKEN)) {
    const text = token.trim();
    const parent = open.at(-1) ?? top;
    const name = OPENING.exec(token)?.[1];
    const closes = token.startsWith('</');
    if (closes && parent !== top) open.pop();
    const last = rows.at(-1);
    // An element that holds only text stays on one row.
    if (last && !name && parent.row === rows.length - 1) last.text += text;
    else if (text)
      rows.push({ text: name ? text.replace(/(?<!\s)\s*\n\s*/g, ' ') : text, label: line, depth: open.length - 1 });
    if (name) {
      const element = { row: rows.length - 1 };
      parent.children ??= new Map();
      if (!parent.children.get(name)?.push(element)) parent.children.set(name, [element]);
      if (!token.endsWith('/>')) open.push(element);
    }
    line += lineBreaksIn(token);
    if (rows.length < MOST_ROWS) continue;
    rows.push({ text: '…', label: line });
    break;
  }

  function locate({ where }: Problem): Spot | undefined {
    const [, path, attribute] = /^(\/.*?)(?:\/@([^/,]+))?, line \d+$/.exec(where) ?? [];
    const stated = Number(/\bline (\d+)/.exec(where)?.[1]);
    const row =
      (path ? elementAt(top, path)?.row : undefined) ?? rows.findLastIndex(({ label = 0 }) => label <= stated);
    const text = rows[row]?.text;
    if (text === undefined) return undefined;
    const [from, to] = boundsIn(text, attribute);
    return { row, from, to };
  }
  return { syntax: 'xml', delimiters: '', rows, locate };
}
