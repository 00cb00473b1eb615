import type { Dialect, Opening } from './dialect';
import { isLineBreak } from './tokenizer';

const pair = (text: string): number => text.charCodeAt(0) * 256 + text.charCodeAt(1);
const INTERCHANGE_STARTS = new Set(['IS', 'UN'].map(pair));
const BARE_STARTS = new Set(['GS', 'ST'].map(pair));

const isLetterOrDigit = (byte = 0): boolean => (byte >= 48 && byte <= 57) || ((byte | 32) >= 97 && (byte | 32) <= 122);

export interface Found {
  at: number;
  opening: Opening;
}

/** The first header between `from` and `to`: of an interchange or, unless `envelopedOnly`, of a group or message. */
export function findOpening(
  dialects: readonly Dialect[],
  bytes: Buffer,
  from: number,
  to: number,
  envelopedOnly = false,
): Found | undefined {
  for (let at = from; at < to; at++) {
    const first = bytes[at] as number;
    if (first < 71 || first > 85) continue;
    let second = at + 1;
    while (second < at + 4 && isLineBreak(bytes[second])) second++;
    const start = first * 256 + (bytes[second] ?? 0);
    const startsWord = at === from || !isLetterOrDigit(bytes[at - 1]);
    if (!INTERCHANGE_STARTS.has(start) && (envelopedOnly || !startsWord || !BARE_STARTS.has(start))) continue;
    for (const dialect of dialects) {
      const opening = dialect.open(bytes, at);
      if (opening && (opening.enveloped || (startsWord && !envelopedOnly))) return { at, opening };
    }
  }
  return undefined;
}
