import type { BusinessDocument, DocumentKind, Party } from '../documents/model';
import { isSuppliersOrder, isSuppliersStock } from '../documents/senders';
import { isFromBuyer } from '../processes/routing';
import type { KeyTarget, PartyNames } from '../store/types';

type Side = 'buyer' | 'supplier';

const SENDERS: Partial<Record<DocumentKind, Side>> = {
  'shop-setup': 'buyer',
  order: 'buyer',
  'order-change': 'buyer',
  'goods-receipt': 'buyer',
  remittance: 'buyer',
  cart: 'supplier',
  'order-response': 'supplier',
  shipment: 'supplier',
  invoice: 'supplier',
};

/** Nothing for a document that either party may send. */
export function sentBy(document: BusinessDocument): Side | undefined {
  if (document.kind === 'invoice-status') return document.from;
  if (document.kind === 'inventory') return isSuppliersStock(document) ? 'supplier' : 'buyer';
  if (document.kind === 'order' && isSuppliersOrder(document)) return 'supplier';
  return document.kind === 'invoice' && isFromBuyer(document) ? 'buyer' : SENDERS[document.kind];
}

/** Most precise first: GS, then ISA or UNB. */
function envelopeIdentifiers({ standard, group, interchange }: BusinessDocument, end: 'sender' | 'receiver'): string[] {
  const [inner, outer] = [standard === 'x12' ? group?.[end] : undefined, interchange?.[end]?.id];
  if (outer === undefined || outer === inner) return inner === undefined ? [] : [inner];
  return inner === undefined ? [outer] : [inner, outer];
}

function namesOf(envelope: string[], body?: Party): PartyNames | undefined {
  const adds = body?.identifiers.some((identifier) => !envelope.includes(identifier));
  const identifiers = body && adds ? [...new Set([...envelope, ...body.identifiers])] : envelope;
  return identifiers.length > 0 ? { identifiers, name: body?.name } : undefined;
}

export type Parties = Pick<KeyTarget, 'buyer' | 'supplier' | 'eitherWay'> & { from: Side };

export function partiesOf(document: BusinessDocument): Parties {
  const from = sentBy(document);
  const [sender, receiver] = [envelopeIdentifiers(document, 'sender'), envelopeIdentifiers(document, 'receiver')];
  if (from === undefined && sender.length > 0) {
    return { from: 'buyer', buyer: namesOf(sender), supplier: namesOf(receiver), eitherWay: true };
  }
  const [buyer, supplier] = from === 'supplier' ? [receiver, sender] : [sender, receiver];
  return {
    from: from ?? 'buyer',
    buyer: namesOf(buyer, document.buyer),
    supplier: namesOf(supplier, document.supplier),
  };
}

/** Where our identifiers do not tell, we are the buyer; but an invoice's status is news for its seller. */
export function isInbound(document: BusinessDocument, ours: ReadonlySet<string>): boolean {
  const { from, buyer, supplier } = partiesOf(document);
  const [fromUs, toUs] = (from === 'buyer' ? [buyer, supplier] : [supplier, buyer]).map(
    (names) => names?.identifiers.some((identifier) => ours.has(identifier)) ?? false,
  );
  const presumed = document.kind === 'invoice-status' ? 'supplier' : 'buyer';
  return fromUs === toUs ? sentBy(document) !== presumed : toUs === true;
}

/** Who wrote to whom, as the `document` table keeps it. */
export interface Ends {
  sender: string | null;
  receiver: string | null;
  /** Both ends of the envelope. */
  mailboxes: string | null;
}

export function endsOf(document: BusinessDocument, reversed = false): Ends {
  const { from, buyer, supplier } = partiesOf(document);
  const [sender, receiver] = (from === 'buyer') !== reversed ? [buyer, supplier] : [supplier, buyer];
  const mailboxes = [document.interchange?.sender?.id, document.interchange?.receiver?.id];
  return {
    sender: sender?.identifiers[0] ?? null,
    receiver: receiver?.identifiers[0] ?? null,
    mailboxes: mailboxes.every(Boolean) ? (reversed ? mailboxes.reverse() : mailboxes).join('>') : null,
  };
}
