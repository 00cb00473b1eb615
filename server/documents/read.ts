import { postedXml } from './cxml/posted';
import { endsEarly, readInterchanges } from './edi/read';
import { edifact } from './edifact/dialect';
import type { Reading } from './model';
import { x12 } from './x12/dialect';
import { isXmlOrPdf, readXml } from './xml/read';

const DIALECTS = [x12, edifact];

function readPosted(xml: Buffer): Reading {
  if (isXmlOrPdf(xml)) return readXml(xml);
  const message = 'The field cxml-urlencoded or cxml-base64 holds no XML.';
  return { documents: [], problems: [{ severity: 'error', code: 'cxml-form', message, where: 'the form' }] };
}

/** Reads a file of any known format. It never throws: what cannot be read becomes a problem. */
export function readDocuments(bytes: Buffer): Reading {
  const posted = postedXml(bytes);
  if (posted) return readPosted(posted);
  return isXmlOrPdf(bytes) ? readXml(bytes) : readInterchanges(DIALECTS, bytes);
}

/** XML that is cut short is only unreadable. */
export const lacksTrailer = (bytes: Buffer): boolean => !isXmlOrPdf(bytes) && endsEarly(DIALECTS, bytes);
