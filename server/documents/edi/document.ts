import type { BusinessDocument } from '../model';
import { INVALID_TAG } from './canonical';
import type { Opening } from './dialect';
import { digestOf, sha256 } from './digest';
import type { Batch } from './envelope';
import { boundedKey } from './header';
import { MAX_MESSAGE_BYTES, MAX_MESSAGE_SEGMENTS, MAX_MESSAGE_VALUES } from './limits';
import { Message } from './message';
import { Problems } from './problems';
import { ABSENT, findAll, type Segment, segmentsOf } from './segment';
import { checkTrailer, reportMissingTrailer } from './trailer';

/** Where a trailer's text ends, if that is the end of the file and no terminator follows it. */
function unterminatedEnd({ tokenizer }: Opening, start: number, end: number): number | undefined {
  if (end < tokenizer.bytes.length) return undefined;
  let last = start;
  for (let at = start; at < end; at = tokenizer.segmentStart(last)) last = tokenizer.segmentEnd(at);
  return last;
}

/** Explains a wrong count: in a file of one segment a line, a line that runs into the next has lost its terminator. */
function reportRunOns({ tokenizer }: Opening, segments: Segment[], start: number, problems: Problems): void {
  const { bytes, syntax } = tokenizer;
  let at = start;
  for (const segment of segments) {
    const end = tokenizer.segmentEnd(at);
    const [, next, separator] = /[\r\n][ \t]*([A-Z][A-Z0-9]{1,2})(.)/.exec(bytes.toString('latin1', at, end)) ?? [];
    if (separator === syntax.element && /[\r\n]/.test(bytes.toString('latin1', end, end + 5))) {
      problems.report('missing-terminator', `The segment has no terminator and runs into ${next}.`, segment.place());
    }
    at = tokenizer.segmentStart(end);
  }
}

/** Checks the message's frame and returns what lies inside it. */
function bodyOf(
  opening: Opening,
  segments: Segment[],
  control: string | undefined,
  end: number | undefined,
  problems: Problems,
): Segment[] {
  const level = opening.dialect.message;
  for (const segment of findAll(segments, INVALID_TAG)) {
    const message = 'The segment does not start with a tag: a delimiter may be in the data before it.';
    problems.report('invalid-segment', message, segment.place());
  }
  const trailer = segments.at(-1);
  if (trailer?.tag !== level.trailer) {
    reportMissingTrailer(level, problems);
    return segments.slice(1);
  }
  checkTrailer(opening, level, trailer, end, { control, count: segments.length, code: 'segment-count' }, problems);
  return segments.slice(1, -1);
}

/** Reads the message that lies between `start` and `end`. */
export function readDocument(opening: Opening, batch: Batch, start: number, end: number): BusinessDocument {
  const { dialect, tokenizer, interchange, charset } = opening;
  const whole = end - start <= MAX_MESSAGE_BYTES ? tokenizer.canonical(start, end, charset) : undefined;
  const refused = !whole || whole.segmentCount > MAX_MESSAGE_SEGMENTS || whole.valueCount > MAX_MESSAGE_VALUES;
  const canonical = refused ? tokenizer.canonical(start, tokenizer.segmentEnd(start), charset) : whole;
  const { text, instead } = canonical;
  const segments = segmentsOf(canonical);
  const header = segments[0] ?? ABSENT;
  const lone = header.tag === dialect.loneSegment;

  const problems = new Problems();
  const identity = lone ? { type: header.tag } : dialect.identify(header, batch.group);
  const place = header.place();
  const type = boundedKey(identity.type, problems, place) ?? header.tag;
  const control = boundedKey(identity.control, problems, place);
  if (control) problems.within = `${dialect.message.name} ${control}`;
  if (!identity.type) problems.report('missing-element', `The ${header.tag} segment names no type.`, place);
  if (instead) {
    const message = `The text is not in ${charset}, the declared character set, and was read as ${instead}.`;
    problems.report('character-set', message, place);
  }
  if (refused) {
    const limits = `${MAX_MESSAGE_BYTES} bytes, ${MAX_MESSAGE_SEGMENTS} segments or ${MAX_MESSAGE_VALUES} values`;
    problems.report('limit-exceeded', `The ${dialect.message.name} has more than ${limits}, and was not read.`, place);
  }

  const body =
    lone || refused ? segments : bodyOf(opening, segments, control, unterminatedEnd(opening, start, end), problems);
  if (problems.list.some(({ code }) => code === 'segment-count')) reportRunOns(opening, segments, start, problems);
  const message = new Message(body, text, interchange.delimiters, dialect.standard, problems);
  const content = refused ? undefined : dialect.mappings.get(type)?.(message);
  const { heading } = message;
  const document: BusinessDocument = {
    kind: 'other',
    standard: dialect.standard,
    type,
    interchange: opening.enveloped ? interchange : undefined,
    group: batch.group,
    control,
    version: boundedKey(identity.version, problems, place),
    test: opening.test,
    number: heading.number,
    date: heading.date,
    purpose: heading.purpose,
    sequence: heading.sequence,
    buyer: heading.buyer,
    supplier: heading.supplier,
    currency: heading.currency,
    orders: [],
    lines: [],
    digest: refused ? sha256(tokenizer.bytes.subarray(start, end)) : digestOf(opening, type, message, text),
    problems: problems.list,
  };
  for (const problem of batch.problems.list) document.problems.push(problem);
  for (const problem of opening.problems.list) {
    // A limit is the cause of what seems cut short or missing.
    if (problem.code === 'limit-exceeded') document.problems.unshift(problem);
    else document.problems.push(problem);
  }
  return Object.assign(document, content);
}
