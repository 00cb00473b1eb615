import type { StatusScheme } from '../status/scheme';
import { writeCdar } from './cdar';
import { writeInvoiceResponse } from './invoice-response';
import type { Precedent, Stamp, Telling, Written } from './types';

const WRITERS = { cdar: writeCdar, peppol: writeInvoiceResponse };

export const writeStatus = (scheme: StatusScheme, invoice: Precedent, telling: Telling, stamp: Stamp): Written =>
  WRITERS[scheme](invoice, telling, stamp);
