import { maskInterchanges } from './edi/mask';
import { edifact } from './edifact/dialect';
import { x12 } from './x12/dialect';

/** A copy of the file, of the same length and layout, with passwords and bank accounts masked. */
export function maskSecrets(bytes: Buffer): Buffer {
  return maskInterchanges([x12, edifact], bytes);
}
