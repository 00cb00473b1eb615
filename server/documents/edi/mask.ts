import type { Syntax } from './byte-kinds';
import { narrow, wideEncodingOf } from './charset';
import type { Dialect, Opening } from './dialect';
import { DELIMITER, unwrapped } from './header';
import { type Found, findOpening } from './openings';
import { qualifierLength, SECRETS, SIGNATURES } from './secrets';

// Masking does not trust the envelope: it looks for the secret segments' tags anywhere, through any wrapping, and a
// segment ends only where the next one evidently starts.

const MASK = 0x58;
const LONGEST_SEGMENT = 600;
const LONGEST_LEAD = 8192;
const MOST_ELEMENTS = 22;
const GAP = '[\\r\\n\\0]{0,8}';
const TAGS = ['UNA', ...Object.keys(SECRETS)].map((tag) => [...tag].join(GAP)).join('|');
const CANDIDATE = new RegExp(`(${TAGS})${GAP}(?![\\0.,/-])(${DELIMITER})`, 'gi');
const NEXT_TAG = /[\s\0]{0,200}[A-Z][\r\n\0]*[A-Z0-9][\r\n\0]*(?:[A-Z0-9][\r\n\0]*)?/y;
/** An EDIFACT tag may carry nesting indicators. */
const VALID_TAG = /^[A-Z0-9]{2,3}(?:[^\w\s]\d*)* *$/;
const GAPS = /[\r\n\0]/g;

const isGap = (character: string | undefined): boolean =>
  character === '\n' || character === '\r' || character === '\0';

function endsSegment(text: string, at: number, { element, segment }: Syntax): boolean {
  if (!text.startsWith(segment, at) && !(segment === '\n' && text[at] === '\r')) return false;
  NEXT_TAG.lastIndex = at + segment.length;
  return NEXT_TAG.test(text) && text.startsWith(element, NEXT_TAG.lastIndex);
}

function followsTerminator(text: string, at: number, syntax: Syntax | undefined): boolean {
  const before = text.slice(Math.max(0, at - 20), at);
  if (!syntax) return /(?:^|[^\w ])\s*$/.test(before);
  return syntax.segment === '\n' ? /[\r\n]\s*$/.test(before) : before.trimEnd().endsWith(syntax.segment);
}

/** Where each element's characters lie, from the first element on. Unescaped component separators are negative. */
function elementsAt(text: string, start: number, syntax: Syntax): number[][] {
  let current: number[] = [];
  const elements = [current];
  let escaped = false;
  for (let at = start, seen = 0; at < text.length && seen < LONGEST_SEGMENT && elements.length <= MOST_ELEMENTS; at++) {
    if (!escaped && endsSegment(text, at, syntax)) break;
    if (isGap(text[at])) continue;
    seen++;
    if (!escaped && text.startsWith(syntax.element, at)) {
      current = [];
      elements.push(current);
      at += syntax.element.length - 1;
    } else {
      current.push(!escaped && text[at] === syntax.component ? -at : at);
      escaped = !escaped && text[at] === syntax.release;
    }
  }
  return elements;
}

function maskSegment(text: string, out: Buffer, tag: string, start: number, syntax: Syntax): void {
  const elements = elementsAt(text, start, syntax);
  const values = [
    tag,
    ...elements.map((positions) => positions.reduce((value, at) => value + text[Math.abs(at)], '').trim()),
  ];
  elements.forEach((positions, index) => {
    const value = values[index + 1];
    if (!value || !SECRETS[tag]?.(values, index + 1)) return;
    for (const at of positions.slice(qualifierLength(tag, value))) if (at > 0) out[at] = MASK;
  });
}

/** A file that starts in mid-segment may start in a secret one; transport headers may carry credentials. */
function maskLead(lead: string, out: Buffer): void {
  const fragment = /^(?!\W*(?:ISA|UN[AB])\W).{0,300}?(?=[~'\n]\s*[A-Z][A-Z0-9]{1,2}[*+|~^])/s.exec(lead);
  const cut = fragment ?? /^(?=.*[*+|]).*[~']\s*$/.exec(lead);
  const spans = [
    ...lead.matchAll(/(?<=^[\w-]{0,20}(?:authorization|password|secret|cookie|api-key):).*/gim),
    ...(cut ? [cut] : []),
  ];
  for (const { index, 0: secret } of spans) out.write(secret.replace(/[^\s\0*+|:~']/g, 'X'), index, 'latin1');
}

/** A segment whose tag is damaged may be any secret one, so none of its elements is shown. */
function maskUntagged(text: string, out: Buffer, { tokenizer, next }: Opening, to: number): void {
  const { element, component, release } = tokenizer.syntax;
  const kept = `\r\n\0${element}${component ?? ''}${release ?? ''}`;
  for (let start = tokenizer.segmentStart(next); start < to; ) {
    const end = Math.min(tokenizer.segmentEnd(start), to);
    const segment = text.slice(start, end);
    const tagEnd = segment.indexOf(element);
    if (tagEnd >= 0 && !VALID_TAG.test(segment.slice(0, tagEnd).replace(GAPS, ''))) {
      for (let at = start + tagEnd; at < end; at++) if (!kept.includes(text.charAt(at))) out[at] = MASK;
    }
    start = tokenizer.segmentStart(end);
  }
}

function maskNarrow(dialects: readonly Dialect[], bytes: Buffer): Buffer {
  const out = Buffer.from(bytes);
  const text = bytes.toString('latin1');
  const first = findOpening(dialects, bytes, 0, bytes.length);
  // A header that is not an interchange's may only be the first that survived, so its tag ends the fragment.
  const leadEnd = first ? first.at + (first.opening.enveloped || first.at === 0 ? 0 : 4) : text.length;
  maskLead(text.slice(0, Math.min(leadEnd, LONGEST_LEAD)), out);
  let opening: Opening | undefined;
  const openings: Found[] = first ? [first] : [];
  for (const { index, 0: matched, 1: spelled = '', 2: element = '' } of text.matchAll(CANDIDATE)) {
    if (first && index >= first.at) opening ??= first.opening;
    const tag = spelled.replace(GAPS, '').toUpperCase();
    const opens = (tag === 'ISA' || tag === 'UNA' || tag === 'UNB') && index >= (opening?.next ?? 0);
    const found = opens ? findOpening(dialects, bytes, index, index + 1, true) : undefined;
    opening = found?.opening ?? opening;
    if (found && found.at > (first?.at ?? -1)) openings.push(found);
    const start = index + matched.length;
    const startsSegment = found || followsTerminator(text, index, opening?.tokenizer.syntax);
    if (
      tag === 'UNA' ||
      !(startsSegment || (SIGNATURES[tag]?.test(unwrapped(bytes, start, 120).replace(GAPS, '')) ?? true))
    )
      continue;
    const known = opening?.tokenizer.syntax;
    const guessed =
      element === '+'
        ? { element, segment: "'", component: ':', release: '?' }
        : { element, segment: element === '~' ? '\n' : '~' };
    const syntax = known?.element === element ? known : guessed;
    // An ISA's terminator is declared only at its end, so a password may hold it.
    maskSegment(text, out, tag, start, tag === 'ISA' ? { element, segment: '\u0100' } : syntax);
  }
  for (const [index, each] of openings.entries())
    maskUntagged(text, out, each.opening, openings[index + 1]?.at ?? text.length);
  return out;
}

/** A copy of the same length and layout, with X in place of passwords and bank details. */
export function maskInterchanges(dialects: readonly Dialect[], file: Buffer): Buffer {
  const bytes = narrow(file);
  const masked = maskNarrow(dialects, bytes);
  const encoding = wideEncodingOf(file);
  if (!encoding) return masked;
  const out = Buffer.from(file);
  const write = encoding === 'utf-16le' ? out.writeUInt16LE.bind(out) : out.writeUInt16BE.bind(out);
  for (let at = 0, unit = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    // Continuation bytes start no character, and a character of four bytes is two units.
    const units = (byte & 0xc0) === 0x80 ? 0 : byte >= 0xf0 ? 2 : 1;
    for (const end = unit + units; unit < end; unit++)
      if (masked[at] !== byte && 2 * unit + 1 < out.length) write(MASK, 2 * unit);
  }
  return out;
}
