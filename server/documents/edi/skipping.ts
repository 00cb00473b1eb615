// The envelope's scan has no use for a message's body, and a pattern crosses it several times as fast as a loop can.

import type { Syntax } from './byte-kinds';
import type { Dialect, Opening } from './dialect';

export const INTERCHANGE_HEADERS = ['ISA', 'UNA', 'UNB'];
const FIRST_WINDOW = 2048;
/** Less than the longest segment that is allowed, so that no longer one is skipped. */
const LARGEST_WINDOW = 64 * 1024;

const patterns = new Map<string, RegExp>();

/** A run of whole segments without escapes, whose tags are on one line and are not the envelope's. */
function patternOf({ standard, interchange, group, message }: Dialect, { segment, release }: Syntax): RegExp {
  const key = `${standard}${segment}${release ?? ''}`;
  let pattern = patterns.get(key);
  if (!pattern) {
    const tags = [
      ...INTERCHANGE_HEADERS,
      interchange.trailer,
      group.header,
      group.trailer,
      message.header,
      message.trailer,
    ];
    const end = segment === '\n' ? '\\r\\n' : `\\x${Buffer.from(segment, 'latin1').toString('hex')}`;
    const start = `(?!${tags.join('|')})[A-Z0-9]{2}(?![\\r\\n])`;
    pattern = new RegExp(`(?:${start}[^${end}${release ?? ''}]*[${end}][ \\r\\n]*)*`, 'y');
    patterns.set(key, pattern);
  }
  return pattern;
}

export class Skipper {
  private readonly pattern?: RegExp;
  private window = '';
  private windowStart = 0;

  constructor(private readonly opening: Opening) {
    const { syntax, hasWideDelimiters } = opening.tokenizer;
    if (!hasWideDelimiters && (syntax.release ?? '?') === '?') this.pattern = patternOf(opening.dialect, syntax);
  }

  /** From the start of a segment in a message, the start of the next one that may matter to the envelope. */
  pastBody(start: number): number {
    const { pattern, opening } = this;
    if (!pattern) return start;
    if (start >= this.windowStart + this.window.length) {
      const size = Math.min(Math.max(2 * this.window.length, FIRST_WINDOW), LARGEST_WINDOW);
      this.window = opening.tokenizer.bytes.toString('latin1', start, start + size);
      this.windowStart = start;
    }
    pattern.lastIndex = start - this.windowStart;
    pattern.test(this.window);
    return opening.tokenizer.segmentStart(this.windowStart + pattern.lastIndex);
  }
}
