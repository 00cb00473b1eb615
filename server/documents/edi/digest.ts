import { hash } from 'node:crypto';
import type { Opening } from './dialect';
import type { Message } from './message';

// biome-ignore lint/suspicious/noControlCharactersInRegex: canonical text is delimited by control characters
const DECIMAL_COMMA = /([\x1d\x1f]-?\d*),(?=\d+[\x1c-\x1f])/g;

export const sha256 = (content: string | Buffer): string => hash('sha256', content, 'hex');

/** The body in canonical text, without a purpose code that only says "original" or "copy". */
function bodyOf({ segments, neutralPurpose }: Message, text: string): string {
  const start = segments[0]?.start ?? 0;
  const end = (segments.at(-1)?.end ?? -1) + 1;
  if (!neutralPurpose) return text.slice(start, end);
  const { segment, element } = neutralPurpose;
  return text.slice(start, segment.start) + segment.without(element) + text.slice(segment.end, end);
}

export function digestOf({ dialect, interchange }: Opening, type: string, message: Message, text: string): string {
  let body = bodyOf(message, text);
  for (const name of ['component', 'repetition'] as const) {
    const used = interchange.delimiters[name];
    const usual = dialect.usualDelimiters[name];
    // The tokenizer has already replaced a control character.
    if (used && usual && used !== usual && used > ' ') body = body.replaceAll(used, usual);
  }
  if (dialect.standard === 'edifact' && body.includes(',')) body = body.replace(DECIMAL_COMMA, '$1.');
  return sha256(`${type}\n${body}`);
}
