// X12 and EDIFACT, a segment to a row, cut as the reader cuts them.
import { decode } from '../documents/edi/charset';
import type { Opening } from '../documents/edi/dialect';
import { scanEnvelope } from '../documents/edi/envelope';
import { spell } from '../documents/edi/header';
import { findOpening } from '../documents/edi/openings';
import { type Span, spansOf } from '../documents/edi/span';
import { TOTALS } from '../documents/edifact/common';
import { edifact } from '../documents/edifact/dialect';
import type { Problem } from '../documents/model';
import { x12 } from '../documents/x12/dialect';
import type { Listing, Row, Spot } from './types';

const DIALECTS = [x12, edifact];

const openingIn = (bytes: Buffer) => findOpening(DIALECTS, bytes, 0, bytes.length);

/** Scans the envelopes up to the document at that position in the file. */
export function findSpan(bytes: Buffer, position: number): Span | undefined {
  let left = position;
  for (let found = openingIn(bytes); found; ) {
    const envelope = scanEnvelope(found.opening, DIALECTS);
    for (const [batch, { bounds }] of envelope.batches.entries()) {
      if (2 * left < bounds.length) return spansOf(found.at, found.opening, envelope, batch)(2 * left);
      left -= bounds.length / 2;
    }
    found = findOpening(DIALECTS, bytes, Math.max(envelope.end, found.at + 1), bytes.length);
  }
  return undefined;
}

/** The bounds of one of the parts that a delimiter cuts a stretch into, or the stretch's end if it has too few. */
function partOf(text: string, [from, to]: [number, number], index: number, delimiter: string, release?: string) {
  let [start, left] = [from, index];
  for (let at = from; at < to; at++) {
    if (text[at] === release) at++;
    else if (text.startsWith(delimiter, at)) {
      if (left-- === 0) return [start, at] satisfies [number, number];
      start = at + delimiter.length;
    }
  }
  return [left === 0 ? start : to, to] satisfies [number, number];
}

/** An invoice's content is checked on its model, so those findings name a line or the total, and no segment. */
function placeOfFinding(rows: Row[], separator: string, where: string): Problem['place'] {
  const starting = (...starts: string[]) => rows.filter(({ text }) => starts.some((start) => text.startsWith(start)));
  const line = /^invoice line (\d+)/.exec(where)?.[1];
  if (line) return { segment: '', position: starting(`IT1${separator}`, `LIN${separator}`)[Number(line) - 1]?.label };
  if (where !== "the invoice's total") return undefined;
  const [tds] = starting(`TDS${separator}`);
  if (tds) return { segment: 'TDS', position: tds.label, element: 1 };
  const summary = starting(`UNS${separator}`)[0]?.label ?? 0;
  const amounts = starting(`MOA${separator}`).filter(({ label = 0 }) => label > summary);
  const [moa] = TOTALS.flatMap((code) => amounts.filter(({ text }) => /^MOA\W+(\d+)/.exec(text)?.[1] === code));
  return moa && { segment: 'MOA', position: moa.label, element: 1, component: 2 };
}

function locate(rows: Row[], { dialect, tokenizer: { syntax } }: Opening, problem: Problem): Spot | undefined {
  const place = problem.place ?? placeOfFinding(rows, spell(syntax.element), problem.where);
  if (!place) return undefined;
  const { segment, position, element, component } = place;
  const message = rows.findIndex(({ label }) => label === 1);
  const hasTag = ({ text }: Row) => text.startsWith(segment + spell(syntax.element));
  // The envelope around a message may show the end of the group before, and the start of the next.
  const row = position
    ? rows.findIndex(({ label }) => label === position)
    : segment === dialect.group.header || segment === dialect.interchange.header
      ? rows.findLastIndex((each, index) => (index < message || message < 0) && hasTag(each))
      : rows.findIndex((each, index) => index >= message && hasTag(each));
  const text = rows[row]?.text;
  if (text === undefined) return undefined;
  const terminator = spell(syntax.segment);
  let bounds: [number, number] = [0, text.length - (text.endsWith(terminator) ? terminator.length : 0)];
  if (element) bounds = partOf(text, bounds, element, spell(syntax.element), syntax.release);
  if (component && syntax.component)
    bounds = partOf(text, bounds, component - 1, spell(syntax.component), syntax.release);
  return { row, from: bounds[0], to: bounds[1] };
}

/** Nothing if the bytes have no EDI header. */
export function listSegments(bytes: Buffer): Listing | undefined {
  const first = openingIn(bytes);
  if (!first) return undefined;
  const lead = decode(bytes.subarray(0, first.at)).text.trim();
  const rows: Row[] = lead ? lead.split(/\r?\n/).map((text) => ({ text })) : [];
  let { opening } = first;
  let position: number | undefined;
  for (let start = first.at; start < bytes.length; ) {
    if (start >= opening.next) opening = findOpening(DIALECTS, bytes, start, start + 1, true)?.opening ?? opening;
    const { tokenizer, dialect, charset } = opening;
    const end = tokenizer.segmentEnd(start);
    const raw = bytes.subarray(start, end + tokenizer.syntax.segment.length);
    // A line break that ends no segment is wrapping.
    const text = decode(raw, charset).text.replace(/[\r\n]/g, '');
    const tag = /^\w*/.exec(text)?.[0];
    const { message, group, interchange } = dialect;
    if (tag === message.header) position = 0;
    if ([group, interchange].some(({ header, trailer }) => tag === header || tag === trailer)) position = undefined;
    rows.push({ text, label: position === undefined ? undefined : ++position });
    if (tag === message.trailer) position = undefined;
    start = tokenizer.segmentStart(end);
  }
  const { element, component = '', segment } = first.opening.tokenizer.syntax;
  return {
    syntax: 'edi',
    delimiters: [element, component, segment].map(spell).join(''),
    rows,
    locate: (problem) => locate(rows, first.opening, problem),
  };
}
