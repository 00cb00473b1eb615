import type { BusinessDocument, Party } from './model';

type Enveloped = Pick<BusinessDocument, 'group' | 'interchange' | 'buyer' | 'supplier'>;

/** Whether that end of the envelope is a party that the body names. */
function envelopeNames({ group, interchange }: Enveloped, end: 'sender' | 'receiver', party?: Party): boolean {
  return party?.identifiers.some((id) => id === group?.[end] || id === interchange?.[end]?.id) ?? false;
}

/** A supplier who manages the buyer's stock writes the order, and sends it to the buyer. */
export function isSuppliersOrder(order: Enveloped): boolean {
  const { buyer, supplier } = order;
  const reversed = envelopeNames(order, 'sender', supplier) && envelopeNames(order, 'receiver', buyer);
  return reversed && !envelopeNames(order, 'sender', buyer);
}

/** A report is of its sender's stock. Where the sender is the supplier, it only says what can be bought. */
export function isSuppliersStock(report: Extract<BusinessDocument, { kind: 'inventory' }>): boolean {
  const { type, buyer, supplier, sellers } = report;
  if (type === '852' || envelopeNames(report, 'sender', buyer) || envelopeNames(report, 'receiver', supplier))
    return false;
  return envelopeNames(report, 'sender', supplier) || envelopeNames(report, 'receiver', buyer) || sellers === true;
}
