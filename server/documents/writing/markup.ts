import { printable } from './segments';
import type { Written } from './types';

/** The lines of an element, or none where it is left out. */
export type Markup = string[];

type Attributes = Record<string, string | undefined>;

export const escaped = (text: string): string =>
  printable(text).replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);

const opening = (name: string, attributes: Attributes): string =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => (value ? ` ${key}="${escaped(value)}"` : ''))
    .join('')}>`;

/** Neither Peppol nor the French platforms take an empty element. */
export function leaf(name: string, text: string | undefined, attributes: Attributes = {}): Markup {
  const content = escaped(text ?? '').trim();
  return content ? [`${opening(name, attributes)}${content}</${name}>`] : [];
}

const indented = (children: Markup[]): Markup => children.flat().map((line) => `  ${line}`);

export function branch(name: string, ...children: Markup[]): Markup {
  const lines = indented(children);
  return lines.length > 0 ? [`<${name}>`, ...lines, `</${name}>`] : [];
}

export function xmlDocument(root: string, namespaces: Attributes, ...children: Markup[]): Written {
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', opening(root, namespaces), ...indented(children)];
  return { type: root.replace(/.*:/, ''), content: `${lines.join('\n')}\n</${root}>\n`, charset: 'utf-8' };
}
