import { hash } from 'node:crypto';
import type { Opening } from './dialect';
import type { Message } from './message';
import { ELEMENT_END } from './tokenizer';

// biome-ignore lint/suspicious/noControlCharactersInRegex: canonical text is delimited by control characters
const DECIMAL_COMMA = /([\x1d\x1f]-?\d*),(?=\d+[\x1c-\x1f])/g;

export const sha256 = (content: string | Buffer): string => hash('sha256', content, 'hex');

/** The body in canonical text, without a purpose code that only says "original" or "copy". */
function bodyOf({ segments, neutralPurpose }: Message, text: string): string {
  const start = segments[0]?.start ?? 0;
  const end = (segments.at(-1)?.end ?? -1) + 1;
  if (!neutralPurpose) return text.slice(start, end);
  const { segment, element } = neutralPurpose;
  const elements = segment.elements();
  if (element < elements.length) elements[element] = '';
  while (elements.at(-1) === '') elements.pop();
  return (
    text.slice(start, segment.start) + elements.join(String.fromCharCode(ELEMENT_END)) + text.slice(segment.end, end)
  );
}

export function digestOf({ dialect, interchange }: Opening, type: string, message: Message, text: string): string {
  let body = bodyOf(message, text);
  for (const name of ['component', 'repetition'] as const) {
    const used = interchange.delimiters[name];
    const usual = dialect.usualDelimiters[name];
    if (used && usual && used !== usual) body = body.replaceAll(used, usual);
  }
  if (body.includes(',')) body = body.replace(DECIMAL_COMMA, '$1.');
  return sha256(`${type}\n${body}`);
}
