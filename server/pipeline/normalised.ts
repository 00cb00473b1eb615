import type { DocumentOf } from '../documents/model';
import type { Message } from '../engine/types';
import { partiesOf } from '../intake/direction';
import type { InvoiceData } from '../processes/inbound-invoice/invoice';
import type { Enrichment } from '../reference/enrich';

export const INVOICES_CHANNEL = 'edi.invoices';

/** One shape for an invoice of any format, as an ERP takes it. */
export function invoiceMessage(
  invoice: DocumentOf<'invoice'>,
  data: InvoiceData,
  { supplierCode, itemCodes }: Enrichment,
): Message {
  const {
    number,
    date,
    nature,
    currency,
    total,
    prepaid,
    amounts,
    taxes,
    dueDate,
    orders,
    shipments,
    invoices,
    standard,
    type,
  } = invoice;
  const { buyer, supplier } = partiesOf(invoice);
  const lines = invoice.lines.map((line, index) => ({ ...line, itemCode: itemCodes[index] }));
  return {
    type: INVOICES_CHANNEL,
    data: {
      invoice: {
        number,
        date,
        nature,
        buyer,
        supplier: supplier && { ...supplier, code: supplierCode },
        currency,
        total,
        prepaid,
        amounts,
        taxes,
        dueDate,
        orders,
        shipments,
        invoices,
        lines,
        source: { standard, type, document: data.document },
      },
      // Above 1, it takes the place of what was published before for this cycle.
      version: (data.publications ?? 0) + 1,
      matched: data.unmatched === undefined && !data.overruled?.includes('business'),
      overruled: data.overruled ?? [],
    },
  };
}
