import { maskPosted } from './cxml/mask';
import { maskCredentials } from './cxml/secrets';
import { maskInterchanges } from './edi/mask';
import { edifact } from './edifact/dialect';
import { maskIbans } from './iban';
import { isPdf } from './pdf/embedded-xml';
import { x12 } from './x12/dialect';
import { maskPdf, maskXml } from './xml/mask';
import { isXml } from './xml/text';

/** A copy of the file with passwords and bank accounts masked. EDI keeps its length and layout. */
export function maskSecrets(bytes: Buffer): Buffer {
  if (isPdf(bytes)) return maskPdf(bytes);
  const posted = maskPosted(bytes);
  if (posted) return posted;
  const masked = maskInterchanges([x12, edifact], bytes);
  if (isXml(bytes)) return maskXml(masked);
  // A closing tag gives away XML that cannot be read, such as one saved with its mail headers.
  return bytes.includes('</') ? maskXml(maskIbans(masked)) : maskCredentials(maskIbans(masked));
}
