import { maskPosted } from './cxml/mask';
import { maskCredentials } from './cxml/secrets';
import { maskInterchanges } from './edi/mask';
import { edifact } from './edifact/dialect';
import { maskIbans } from './iban';
import { embeddedXml, isPdf } from './pdf/embedded-xml';
import { x12 } from './x12/dialect';
import { maskXml } from './xml/mask';
import { isXml } from './xml/text';
import { Unreadable } from './xml/unreadable';

function maskedCopy(bytes: Buffer): Buffer {
  // Of a PDF only the XML is left, since its pages print the account.
  if (isPdf(bytes)) return maskXml(embeddedXml(bytes));
  const posted = maskPosted(bytes);
  if (posted) return posted;
  const masked = maskInterchanges([x12, edifact], bytes);
  if (isXml(bytes)) return maskXml(masked);
  // A closing tag gives away XML that cannot be read, such as one saved with its mail headers.
  return bytes.includes('</') ? maskXml(maskIbans(masked)) : maskCredentials(maskIbans(masked));
}

/** A copy of the file with passwords and bank accounts masked, or else why there is none. EDI keeps its layout. */
export function maskSecrets(bytes: Buffer): Buffer {
  try {
    return maskedCopy(bytes);
  } catch (error) {
    if (error instanceof Unreadable) return Buffer.from(`${error.message} Only an admin can download it.\n`);
    throw error;
  }
}
