import { rejectEdifact } from './edifact/rejection';
import { rejectXml } from './invoice-response';
import type { Reason } from './reasons';
import { rejectCxml } from './status-update';
import type { Precedent, Stamp, Written } from './types';
import { rejectX12 } from './x12/rejection';

const WRITERS = { x12: rejectX12, edifact: rejectEdifact, ubl: rejectXml, cii: rejectXml, cxml: rejectCxml };
/** Peppol demands a clarification with every rejection. */
const UNEXPLAINED: Reason = { code: 'rejected', message: 'The invoice is rejected.' };

/** An 824, an APERAK, a Peppol Invoice Response or a cXML status update, as the invoice's standard asks. */
export function writeRejection(invoice: Precedent, reasons: Reason[], stamp: Stamp): Written {
  return WRITERS[invoice.standard](invoice, reasons.length > 0 ? reasons : [UNEXPLAINED], stamp);
}
