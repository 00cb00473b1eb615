import { sumBy } from 'es-toolkit';
import { type Tree, writeXml } from './xml';

export interface CartItem {
  code: string;
  name: string;
  quantity: number;
  /** In cents. */
  price: number;
}

export interface Envelope {
  from: string;
  to: string;
  payloadId: string;
  at: number;
}

const DOMAIN = 'Credential domain="NetworkID"';
const time = (at: number) => `${new Date(at).toISOString().slice(0, 19)}+00:00`;
const money = (cents: number): Tree => ({ 'Money currency="USD"': (cents / 100).toFixed(2) });
const totalOf = (items: CartItem[]) => money(sumBy(items, ({ quantity, price }) => quantity * price));
const numbered = (items: CartItem[], element: (item: CartItem, line: number) => Tree): Tree =>
  Object.assign({}, ...items.map((item, index) => element(item, index + 1)));
const citing = (order: string): Tree => ({ OrderReference: { [`DocumentReference payloadID="${order}"`]: '' } });

const cxml = ({ payloadId, at }: Pick<Envelope, 'payloadId' | 'at'>, tree: Tree) =>
  writeXml('cXML', { payloadID: payloadId, timestamp: time(at) }, tree);

function sent(envelope: Envelope, body: Tree, secret?: string): Buffer {
  const { from, to } = envelope;
  const Sender = { [DOMAIN]: { Identity: from, SharedSecret: secret }, UserAgent: 'Simulated network' };
  return cxml(envelope, {
    Header: { From: { [DOMAIN]: { Identity: from } }, To: { [DOMAIN]: { Identity: to } }, Sender },
    ...body,
  });
}

const request = (envelope: Envelope, Request: Tree) => sent(envelope, { Request }, 'simulated-secret');

const itemsOf = (name: string, items: CartItem[], quote: string) =>
  numbered(items, ({ code, name: description, quantity, price }, line) => ({
    [`${name} quantity="${quantity}" lineNumber="${line}"`]: {
      ItemID: { SupplierPartID: code, SupplierPartAuxiliaryID: quote },
      ItemDetail: {
        UnitPrice: money(price),
        'Description xml:lang="en"': description,
        UnitOfMeasure: 'EA',
        'Classification domain="UNSPSC"': '44120000',
      },
    },
  }));

export const setupRequest = (envelope: Envelope, cookie: string, operation: string) =>
  request(envelope, { [`PunchOutSetupRequest operation="${operation}"`]: { BuyerCookie: cookie } });

export const setupResponse = (envelope: Envelope, failure?: [code: number, text: string]) =>
  cxml(envelope, {
    Response: failure
      ? { [`Status code="${failure[0]}" text="${failure[1]}"`]: '' }
      : {
          'Status code="200" text="OK"': '',
          PunchOutSetupResponse: { StartPage: { URL: 'https://shop.quillon.example/start' } },
        },
  });

export const cart = (envelope: Envelope, cookie: string, items: CartItem[], quote: string) =>
  sent(envelope, {
    Message: {
      PunchOutOrderMessage: {
        BuyerCookie: cookie,
        'PunchOutOrderMessageHeader operationAllowed="edit"': { Total: totalOf(items) },
        ...itemsOf('ItemIn', items, quote),
      },
    },
  });

export const order = (envelope: Envelope, number: string, items: CartItem[], quote: string) =>
  request(envelope, {
    OrderRequest: {
      [`OrderRequestHeader orderID="${number}" orderDate="${time(envelope.at)}" type="new"`]: { Total: totalOf(items) },
      ...itemsOf('ItemOut', items, quote),
    },
  });

export const confirmation = (envelope: Envelope, orderPayload: string) =>
  request(envelope, {
    ConfirmationRequest: {
      [`ConfirmationHeader type="accept" noticeDate="${time(envelope.at)}"`]: '',
      ...citing(orderPayload),
    },
  });

export const shipNotice = (envelope: Envelope, number: string, orderPayload: string, items: CartItem[]) =>
  request(envelope, {
    ShipNoticeRequest: {
      [`ShipNoticeHeader shipmentID="${number}" noticeDate="${time(envelope.at)}"`]: '',
      ShipNoticePortion: {
        ...citing(orderPayload),
        ...numbered(items, ({ quantity }, line) => ({
          [`ShipNoticeItem quantity="${quantity}" lineNumber="${line}"`]: { UnitOfMeasure: 'EA' },
        })),
      },
    },
  });

export const invoice = (envelope: Envelope, number: string, orderPayload: string, items: CartItem[]) =>
  request(envelope, {
    InvoiceDetailRequest: {
      [`InvoiceDetailRequestHeader invoiceID="${number}" invoiceDate="${time(envelope.at)}"`]: {
        InvoiceDetailHeaderIndicator: '',
        InvoiceDetailLineIndicator: '',
      },
      InvoiceDetailOrder: {
        InvoiceDetailOrderInfo: citing(orderPayload),
        ...numbered(items, (item, line) => ({
          [`InvoiceDetailItem invoiceLineNumber="${line}" quantity="${item.quantity}"`]: {
            UnitOfMeasure: 'EA',
            UnitPrice: money(item.price),
            [`InvoiceDetailItemReference lineNumber="${line}"`]: { ItemID: { SupplierPartID: item.code } },
            SubtotalAmount: totalOf([item]),
          },
        })),
      },
      InvoiceDetailSummary: {
        SubtotalAmount: totalOf(items),
        Tax: money(0),
        NetAmount: totalOf(items),
        DueAmount: totalOf(items),
      },
    },
  });
