import type { BusinessDocument, Reading } from '../model';
import { narrow } from './charset';
import type { Dialect } from './dialect';
import { readDocument } from './document';
import { type Envelope, scanEnvelope } from './envelope';
import { MAX_FILE_MESSAGES } from './limits';
import { type Found, findOpening } from './openings';
import { Problems } from './problems';
import { spansOf } from './span';

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
/** Segments or a broken header, as opposed to the words of a mail or transport header. */
const LOOKS_LIKE_EDI =
  /(?:^|[~'\n])\s*[A-Z][A-Z0-9]{1,2}([*+|~^])[^\n]*(?:\1|[~'])|^(?:ISA|UN[ABGH])[^\w\s]|^(?:I|IS|ISA|U|UN|UN[AB])\s*$/;
const SAMPLE_BYTES = 2048;
/** A smaller file is quickly read again, so its documents need not say where they lie. */
const LARGE_FILE_BYTES = 1024 * 1024;

function reportSkipped(bytes: Buffer, from: number, to: number, problems: Problems): void {
  let start = from;
  while (start < to && ((bytes[start] as number) <= 0x20 || BYTE_ORDER_MARK.includes(bytes[start] as number))) start++;
  if (start >= to) return;
  const where = `bytes ${start + 1} to ${to}`;
  const sample = bytes.toString('latin1', start, Math.min(to, start + SAMPLE_BYTES));
  if (LOOKS_LIKE_EDI.test(sample)) {
    problems.report('unreadable-header', 'These segments have no readable header, and were skipped.', where);
  } else {
    problems.report('text-outside', 'Text outside any interchange was skipped.', where);
  }
}

interface Scanned extends Found {
  envelope: Envelope;
}

/** Scans the envelopes, one at a time. */
function* interchangesOf(
  dialects: readonly Dialect[],
  bytes: Buffer,
  first: Found,
  problems: Problems,
): Generator<Scanned> {
  let position = 0;
  let messages = 0;
  for (let found: Found | undefined = first; found; found = findOpening(dialects, bytes, position, bytes.length)) {
    const { at, opening } = found;
    reportSkipped(bytes, position, at, problems);
    const envelope = scanEnvelope(opening, dialects);
    const { batches, end } = envelope;
    for (const { bounds } of batches) messages += bounds.length / 2;
    if (messages > MAX_FILE_MESSAGES) {
      const cause = `The file holds more than ${MAX_FILE_MESSAGES} documents, so it was not read from this interchange on.`;
      problems.report('limit-exceeded', cause, `byte ${at + 1}`);
      return;
    }
    if (!opening.enveloped) {
      const { header } = opening.dialect.interchange;
      opening.problems.report('no-envelope', `There is no ${header} envelope to name the sender and receiver.`, {
        segment: header,
      });
    }
    yield { at, opening, envelope };
    for (const batch of batches) {
      if (batch.bounds.length === 0) for (const problem of batch.problems.list) problems.add(problem);
    }
    if (batches.every(({ bounds }) => bounds.length === 0)) {
      for (const problem of opening.problems.list) problems.add(problem);
      problems.report('empty-interchange', 'The interchange holds no document.', `byte ${at + 1}`);
    }
    position = Math.max(end, at + 1);
  }
  reportSkipped(bytes, position, bytes.length, problems);
}

function* documentsOf(interchanges: Iterable<Scanned>, located: boolean): Generator<BusinessDocument> {
  for (const { at, opening, envelope } of interchanges) {
    for (const [number, batch] of envelope.batches.entries()) {
      const { bounds } = batch;
      const spanAt = located ? spansOf(at, opening, envelope, number) : undefined;
      for (let index = 0; index < bounds.length; index += 2) {
        const document = readDocument(opening, batch, bounds[index] as number, bounds[index + 1] as number);
        if (spanAt) document.span = spanAt(index);
        yield document;
      }
    }
  }
}

/** Whether the file stops before a trailer. Of its documents, only the last is read. */
export function endsEarly(dialects: readonly Dialect[], file: Buffer): boolean {
  const bytes = narrow(file);
  const problems = new Problems();
  const first = findOpening(dialects, bytes, 0, bytes.length);
  let readLast: (() => BusinessDocument) | undefined;
  for (const { opening, envelope } of first ? interchangesOf(dialects, bytes, first, problems) : []) {
    const batch = envelope.batches.findLast(({ bounds }) => bounds.length > 0);
    const [start = 0, end = 0] = batch?.bounds.slice(-2) ?? [];
    if (batch) readLast = () => readDocument(opening, batch, start, end);
  }
  return [...(readLast?.().problems ?? []), ...problems.list].some(({ code }) => code === 'missing-trailer');
}

/** Reads every interchange of the given dialects, in any mix. */
export function readInterchanges(dialects: readonly Dialect[], file: Buffer): Reading {
  const bytes = narrow(file);
  const problems = new Problems();
  const first = findOpening(dialects, bytes, 0, bytes.length);
  if (!first) {
    const cause =
      file.length === 0
        ? 'The file is empty.'
        : 'No complete X12 (ISA, GS, ST) or EDIFACT (UNB, UNH) header was found, and the file is neither XML nor a PDF.';
    problems.report('unknown-format', cause, 'the file');
    return { documents: [], problems: problems.list };
  }
  return {
    standard: first.opening.dialect.standard,
    documents: documentsOf(
      interchangesOf(dialects, bytes, first, problems),
      bytes === file && file.length > LARGE_FILE_BYTES,
    ),
    problems: problems.list,
  };
}
