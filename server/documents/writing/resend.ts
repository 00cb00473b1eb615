import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { scanEnvelope } from '../edi/envelope';
import { findOpening } from '../edi/openings';
import { edifact } from '../edifact/dialect';
import type { Interchange } from '../model';
import { readDocuments } from '../read';
import { x12 } from '../x12/dialect';
import type { Precedent, Written } from './types';

const DIALECTS = [x12, edifact];

const envelopeKey = ({ sender, receiver, control, preparedAt }: Interchange): string =>
  JSON.stringify([sender?.id, receiver?.id, control, preparedAt]);

const documentKey = ({ type, group, control, number }: Precedent): string =>
  JSON.stringify([type, group?.control, control, number]);

/** The bytes of each interchange whose header has these values. */
function* interchangesLike(bytes: Buffer, wanted: Interchange): Generator<Buffer> {
  for (let found = findOpening(DIALECTS, bytes, 0, bytes.length); found; ) {
    const { at, opening } = found;
    const { end } = scanEnvelope(opening, DIALECTS);
    if (opening.enveloped && envelopeKey(opening.interchange) === envelopeKey(wanted)) yield bytes.subarray(at, end);
    found = findOpening(DIALECTS, bytes, Math.max(end, at + 1), bytes.length);
  }
}

function carries(interchange: Buffer, wanted: Precedent): boolean {
  for (const document of readDocuments(interchange).documents) {
    if (documentKey(document) !== documentKey(wanted)) continue;
    return !document.problems.some(({ code }) => code === 'missing-trailer' || code === 'limit-exceeded');
  }
  return false;
}

/** The interchange that carried the document, byte for byte, unless it is cut short or two different ones could be it. */
export function writeResend(bytes: Buffer, document: Precedent): Written | undefined {
  if (!document.interchange) return undefined;
  const candidates = [...interchangesLike(bytes, document.interchange)].filter((each) => carries(each, document));
  const [interchange] = candidates;
  if (!interchange || new Set(candidates.map((each) => each.toString('latin1').trimEnd())).size > 1) return undefined;
  const charset = isUtf8(interchange) ? 'utf-8' : 'latin1';
  return { type: document.type, content: iconv.decode(interchange, charset), charset };
}
