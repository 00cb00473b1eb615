import { postedXml } from './cxml/posted';
import { endsEarly, readInterchanges } from './edi/read';
import { edifact } from './edifact/dialect';
import type { Reading } from './model';
import { x12 } from './x12/dialect';
import { isXmlOrPdf, readXml } from './xml/read';
import { Unreadable } from './xml/unreadable';

const DIALECTS = [x12, edifact];
/** Most files start so, and need no search for a form, XML or a PDF. */
const STARTS_INTERCHANGE = /^(?:ISA\*|UNA:|UNB\+)/;

/** Nothing for a file that is no form. */
function readPosted(bytes: Buffer): Reading | undefined {
  try {
    const xml = postedXml(bytes);
    if (!xml || isXmlOrPdf(xml)) return xml && readXml(xml);
    throw new Unreadable('cxml-form', 'The field cxml-urlencoded or cxml-base64 holds no XML.', 'the form');
  } catch (error) {
    if (error instanceof Unreadable) return { documents: [], problems: [error.problem] };
    throw error;
  }
}

/** Reads a file of any known format. It never throws: what cannot be read becomes a problem. */
export function readDocuments(bytes: Buffer): Reading {
  if (STARTS_INTERCHANGE.test(bytes.toString('latin1', 0, 4))) return readInterchanges(DIALECTS, bytes);
  return readPosted(bytes) ?? (isXmlOrPdf(bytes) ? readXml(bytes) : readInterchanges(DIALECTS, bytes));
}

/** XML that is cut short is only unreadable. */
export const lacksTrailer = (bytes: Buffer): boolean => !isXmlOrPdf(bytes) && endsEarly(DIALECTS, bytes);
