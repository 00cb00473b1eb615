import { readInterchanges } from './edi/read';
import { edifact } from './edifact/dialect';
import type { Reading } from './model';
import { x12 } from './x12/dialect';

/** Reads a file of any known format. It never throws: what cannot be read becomes a problem. */
export function readDocuments(bytes: Buffer): Reading {
  return readInterchanges([x12, edifact], bytes);
}
