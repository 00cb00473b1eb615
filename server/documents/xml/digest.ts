import { createHash } from 'node:crypto';
import type { XmlElement } from './element';

/** The marks are control characters, which XML text cannot hold. */
function canonical(element: XmlElement): string {
  let text = `\x01${element.name}`;
  if (element.attributes) {
    for (const name of [...element.attributes.keys()].sort()) text += `\x02${name}=${element.attributes.get(name)}`;
  }
  // A formatter that wraps long text breaks and indents its lines.
  text += `\x03${element.text.replace(/\s{2,}|[\t\n]/g, ' ')}`;
  for (const child of element.children) text += canonical(child);
  return `${text}\x04`;
}

/** The same for any prefixes, indentation, comments, attribute order, encoding or wrapper. */
export const digestOf = (element: XmlElement): string => createHash('sha256').update(canonical(element)).digest('hex');
