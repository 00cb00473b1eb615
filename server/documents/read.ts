import { readInterchanges } from './edi/read';
import { edifact } from './edifact/dialect';
import type { Reading } from './model';
import { x12 } from './x12/dialect';
import { isXmlOrPdf, readXml } from './xml/read';

/** Reads a file of any known format. It never throws: what cannot be read becomes a problem. */
export function readDocuments(bytes: Buffer): Reading {
  return isXmlOrPdf(bytes) ? readXml(bytes) : readInterchanges([x12, edifact], bytes);
}
