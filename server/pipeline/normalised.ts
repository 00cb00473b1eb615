import type { DocumentOf } from '../documents/model';
import type { Message } from '../engine/types';
import { partiesOf } from '../intake/direction';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { InvoiceData } from '../processes/inbound-invoice/invoice';
import type { FeedEvent } from '../queries/views';
import type { Enrichment } from '../reference/enrich';
import { pick } from './pick';

const INVOICES_CHANNEL = 'edi.invoices';

/** A user's own process may emit on the same channel. */
export const isInvoiceMessage = ({ type, data }: FeedEvent): boolean =>
  type === INVOICES_CHANNEL && data.process === INBOUND_INVOICE;

const AS_READ = [
  'number',
  'date',
  'nature',
  'currency',
  'total',
  'prepaid',
  'amounts',
  'adjustments',
  'taxes',
  'dueDate',
  'orders',
  'shipments',
  'invoices',
] as const;

/** One shape for an invoice of any format, as an ERP takes it. */
export function invoiceMessage(
  invoice: DocumentOf<'invoice'>,
  data: InvoiceData,
  { supplierCode, itemCodes }: Enrichment,
): Message {
  const { buyer, supplier } = partiesOf(invoice);
  const lines = invoice.lines.map((line, index) => Object.assign({}, line, { itemCode: itemCodes[index] }));
  return {
    type: INVOICES_CHANNEL,
    data: {
      invoice: Object.assign(pick(invoice, AS_READ), {
        buyer,
        supplier: supplier && Object.assign(supplier, { code: supplierCode }),
        lines,
        source: { standard: invoice.standard, type: invoice.type, document: data.document },
      }),
      // Above 1, it takes the place of what was published before for this cycle.
      version: (data.publications ?? 0) + 1,
      matched: data.unmatched === undefined && !data.overruled?.includes('business'),
      overruled: data.overruled ?? [],
    },
  };
}
