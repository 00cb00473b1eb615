import { hash } from 'node:crypto';
import { distinct } from '../edi/codes';
import { keyOf } from '../en16931/document';
import { findingsOf, quote } from '../en16931/findings';
import type { Address, BusinessDocument, Party } from '../model';
import { digestOf } from '../xml/digest';
import type { XmlElement } from '../xml/element';
import { Unreadable } from '../xml/unreadable';
import { readInvoice } from './invoice';
import type { Content, ContentReader } from './lines';
import { readConfirmation, readOrder } from './order';
import { readGoodsReceipt, readShipNotice } from './shipment';
import { readResponse, readStatusUpdate } from './status';
import { all, choice, instantOf, one, Values } from './values';
import { readCart, readSetup } from './visit';

const READERS = new Map<string, ContentReader>([
  ['PunchOutSetupRequest', readSetup],
  ['PunchOutOrderMessage', readCart],
  ['OrderRequest', readOrder],
  ['ConfirmationRequest', readConfirmation],
  ['ShipNoticeRequest', readShipNotice],
  ['ReceiptRequest', readGoodsReceipt],
  ['InvoiceDetailRequest', readInvoice],
  ['StatusUpdateRequest', readStatusUpdate],
]);
const FROM_SUPPLIER = new Set<Content['kind']>(['cart', 'order-response', 'shipment', 'invoice']);
const FROM_BUYER = new Set<Content['kind']>(['shop-setup', 'order', 'goods-receipt']);
/** The same words are another message under another payloadID, as when an edit restores a cart. */
const SAID_AGAIN = new Set<Content['kind']>(['shop-setup', 'cart', 'receipt']);
/** These name a system within a party, and many parties alike. */
const SYSTEM_DOMAINS = /^(SystemID|EndPointID)$/i;

function addressesOf(root: XmlElement, end: 'From' | 'To'): Address[] {
  return all(root, `Header/${end}/Credential`).flatMap((credential) => {
    const id = keyOf(one(credential, 'Identity'));
    return id ? { id, qualifier: keyOf(credential.attribute('domain')) } : [];
  });
}

function partyOf(addresses: Address[], name: XmlElement | undefined): Party | undefined {
  const own = addresses.filter(({ qualifier = '' }, index) => index === 0 || !SYSTEM_DOMAINS.test(qualifier));
  return own.length > 0 ? { name: keyOf(name), identifiers: distinct(own.map(({ id }) => id)) } : undefined;
}

function namesIn(message: XmlElement) {
  const contacts = all(message, 'InvoiceDetailRequestHeader/InvoicePartner/Contact');
  const named = (...roles: string[]) =>
    roles
      .map((role) =>
        one(
          contacts.find((each) => choice(each, 'role') === role),
          'Name',
        ),
      )
      .find(Boolean);
  return {
    buyer: one(message, 'OrderRequestHeader/BillTo/Address/Name') ?? named('soldto', 'billto'),
    supplier: named('from', 'invoicefrom', 'issuerofinvoice', 'remitto'),
  };
}

/** Reads the one message under a `cXML` element. */
export function readCxml(root: XmlElement): BusinessDocument {
  const wrapper = one(root, 'Request', 'Message', 'Response');
  const inner = wrapper?.children.find(({ localName }) => localName !== 'Status');
  const isResponse = wrapper?.localName === 'Response';
  const message = inner ?? (isResponse ? wrapper : undefined);
  if (!wrapper || !message)
    throw new Unreadable('cxml-empty', 'The cXML holds no request, message or response.', root.where);

  const timestamp = root.attribute('timestamp');
  const sentAt = instantOf(timestamp);
  let content: Content = { kind: 'other' };
  let control: string | undefined;
  const problems = findingsOf((report) => {
    const values = new Values(report);
    control = values.reference(root.attribute('payloadID'));
    if (timestamp?.text && !sentAt)
      report('invalid-date', timestamp, `${quote(timestamp)} is not a date and time.`, 'warning');
    content = isResponse
      ? readResponse(wrapper, values)
      : (READERS.get(message.localName)?.(message, values, sentAt) ?? content);
  });

  const { kind }: Content = content;
  const [from, to] = [addressesOf(root, 'From'), addressesOf(root, 'To')];
  const [buyer = [], supplier = []] = FROM_SUPPLIER.has(kind) ? [to, from] : FROM_BUYER.has(kind) ? [from, to] : [];
  const names = namesIn(message);
  return {
    standard: 'cxml',
    type: message.localName,
    interchange: { sender: from[0], receiver: to[0], control, sentAt, preparedAt: sentAt?.slice(0, 19) },
    version: keyOf(root.attribute('version')),
    test: choice(wrapper, 'deploymentMode') === 'test',
    buyer: partyOf(buyer, names.buyer),
    supplier: partyOf(supplier, names.supplier),
    orders: [],
    lines: [],
    ...content,
    purpose: content.purpose ?? 'original',
    digest: SAID_AGAIN.has(kind) ? hash('sha256', `${control} ${sentAt} ${digestOf(wrapper)}`) : digestOf(message),
    problems,
  };
}
