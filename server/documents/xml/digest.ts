import { createHash } from 'node:crypto';
import type { XmlElement } from './element';
import { FOREIGN } from './namespaces';

const CHUNK_LENGTH = 65_536;

/** Formatters wrap and indent long text, and editors compose accents in two ways. Most values need neither undone. */
const plain = (text: string) => (/[^ -~]| {2}/.test(text) ? text.normalize().replace(/\s+/g, ' ') : text);

/** The same for any prefixes, indentation, comments, attribute order, encoding or wrapper. */
export function digestOf(root: XmlElement): string {
  const hash = createHash('sha256');
  let pending = '';
  // The marks are control characters, which XML text cannot hold.
  const add = ({ name, namespace, localName, attributes, text, children }: XmlElement) => {
    pending += name === FOREIGN ? `\x01${namespace} ${localName}` : `\x01${name}`;
    if (attributes) for (const key of [...attributes.keys()].sort()) pending += `\x02${key}=${attributes.get(key)}`;
    pending += `\x03${plain(text)}`;
    if (pending.length > CHUNK_LENGTH) {
      hash.update(pending);
      pending = '';
    }
    for (const child of children) add(child);
    pending += '\x04';
  };
  add(root);
  return hash.update(pending).digest('hex');
}
