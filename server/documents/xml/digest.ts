import { createHash } from 'node:crypto';
import type { XmlElement } from './element';

/** Formatters wrap and indent long text, and editors compose accents in two ways. Most values need neither undone. */
const plain = (text: string) => (/[^ -~]| {2}/.test(text) ? text.normalize().replace(/\s+/g, ' ') : text);

/** The marks are control characters, which XML text cannot hold. */
function canonical(element: XmlElement): string {
  let text = `\x01${element.name}`;
  if (element.attributes) {
    for (const name of [...element.attributes.keys()].sort()) text += `\x02${name}=${element.attributes.get(name)}`;
  }
  text += `\x03${plain(element.text)}`;
  for (const child of element.children) text += canonical(child);
  return `${text}\x04`;
}

/** The same for any prefixes, indentation, comments, attribute order, encoding or wrapper. */
export const digestOf = (element: XmlElement): string => createHash('sha256').update(canonical(element)).digest('hex');
