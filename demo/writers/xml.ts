import type { Company } from '../partners';

/** A member's name is its element's, with any attributes. A list repeats the element, and `undefined` leaves it out. */
export interface Tree {
  [tag: string]: string | number | Tree | Tree[] | undefined;
}

export const EN_16931 = 'urn:cen.eu:en16931:2017';
export const vatNumberOf = ({ country, id }: Company): string => `${country}${id.slice(0, 9)}`;

function linesOf(tree: Tree, indent: string): string[] {
  return Object.entries(tree).flatMap(([tag, content]) =>
    [content ?? []].flat().flatMap((each) => {
      const [start, end] = [`${indent}<${tag}>`, `</${tag.split(' ')[0]}>`];
      if (typeof each === 'object') return [start, ...linesOf(each, `${indent}  `), indent + end];
      return start + `${each}`.replaceAll('&', '&amp;').replaceAll('<', '&lt;') + end;
    }),
  );
}

export function writeXml(root: string, namespaces: Record<string, string>, tree: Tree): Buffer {
  const declared = Object.entries(namespaces).map(([name, address]) => `${name}="${address}"`);
  const lines = linesOf({ [[root, ...declared].join(' ')]: tree }, '');
  return Buffer.from(['<?xml version="1.0" encoding="UTF-8"?>', ...lines, ''].join('\n'));
}
