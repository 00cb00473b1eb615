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
  const [from, to] = neutralPurpose.segment.extentOf(neutralPurpose.element);
  return text.slice(start, from) + text.slice(to, end);
}

/** The tokenizer has already replaced a control character. */
const isUnusual = (used: string | undefined, usual: string, text: string): used is string =>
  used !== undefined && used !== usual && used > ' ' && text.includes(used);

export function digestOf({ dialect, interchange }: Opening, type: string, message: Message, text: string): string {
  const { component, repetition } = interchange.delimiters;
  const usual = dialect.usualDelimiters;
  let body = bodyOf(message, text);
  if (usual.component && isUnusual(component, usual.component, text))
    body = body.replaceAll(component, usual.component);
  if (isUnusual(repetition, usual.repetition, body)) body = body.replaceAll(repetition, usual.repetition);
  if (dialect.standard === 'edifact' && text.includes(',')) body = body.replace(DECIMAL_COMMA, '$1.');
  return sha256(`${type}\n${body}`);
}
