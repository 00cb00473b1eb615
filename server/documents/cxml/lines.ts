import Big from 'big.js';
import { isPlaceholder } from '../edi/codes';
import { addItemCode, type CodedItem } from '../edi/item-codes';
import { distinctOrders, lineAmount, priceBaseOf } from '../edi/lines';
import { positive } from '../edi/numbers';
import { edifactUnit } from '../edi/units';
import { keyOf } from '../en16931/document';
import { withoutIbans } from '../iban';
import type { BusinessDocument, DocumentBody, Line, OrderReference } from '../model';
import { digestOf } from '../xml/digest';
import type { XmlElement } from '../xml/element';
import { choice, one, type Values } from './values';

/** What a message says, beyond its envelope. */
export type Content = DocumentBody &
  Partial<
    Pick<BusinessDocument, 'number' | 'date' | 'purpose' | 'sequence' | 'orders' | 'currency' | 'total' | 'lines'>
  >;

export type ContentReader = (message: XmlElement, values: Values, sentAt?: string) => Content;

const LONGEST_DESCRIPTION = 1000;
const SHORT_CART_KEY = 40;

export function itemOf(holder: XmlElement | undefined): CodedItem {
  const item: CodedItem = { items: [] };
  const codes = {
    SA: 'ItemID/SupplierPartID',
    IN: 'ItemID/BuyerPartID',
    EN: 'ItemDetail/ItemDetailIndustry/ItemDetailRetail/EANID',
  };
  for (const [qualifier, path] of Object.entries(codes)) {
    const code = keyOf(one(holder, path));
    if (code && !isPlaceholder(code)) addItemCode(item, code, qualifier, 'edifact');
  }
  return item;
}

export function descriptionOf(holder: XmlElement | undefined): string | undefined {
  const text = one(holder, 'Description/ShortName')?.text || one(holder, 'Description')?.text;
  return withoutIbans(text?.replace(/\s+/g, ' ').slice(0, LONGEST_DESCRIPTION)) || undefined;
}

export const unitOf = (holder: XmlElement | undefined): string | undefined =>
  edifactUnit(keyOf(one(holder, 'UnitOfMeasure'))?.toUpperCase() ?? '');

/** The price is for `quantity` units of its own, and `conversionFactor` turns the line's unit into that one. */
export function pricingOf(holder: XmlElement | undefined, values: Values): Pick<Line, 'price' | 'priceBase'> {
  const basis = one(holder, 'PriceBasisQuantity');
  const [quantity = '1', factor = '1'] = ['quantity', 'conversionFactor'].map((name) =>
    positive(values.number(basis?.attribute(name))),
  );
  return {
    price: values.number(one(holder, 'UnitPrice/Money', 'Money')),
    priceBase: priceBaseOf(new Big(quantity).div(factor).toFixed()),
  };
}

/** The supplier may put anything in it, XML included, and the buyer hands it back unread. */
function cartKeyOf(item: XmlElement): string | undefined {
  const auxiliary = one(item, 'ItemID/SupplierPartAuxiliaryID');
  if (!auxiliary) return undefined;
  const isPlain = auxiliary.children.length === 0 && auxiliary.text.length <= SHORT_CART_KEY;
  return isPlain ? auxiliary.text || undefined : digestOf(auxiliary).slice(0, SHORT_CART_KEY);
}

/** An `ItemIn` of a cart or an `ItemOut` of an order, under its message's header. */
export function itemLineOf(item: XmlElement, header: XmlElement | undefined, values: Values): Line {
  const detail = one(item, 'ItemDetail', 'BlanketItemDetail');
  const line: Line = {
    number: keyOf(item.attribute('lineNumber')),
    ...itemOf(item),
    cartKey: cartKeyOf(item) ?? keyOf(one(header, 'SupplierOrderInfo')?.attribute('orderID')),
    description: descriptionOf(detail),
    quantity: values.number(item.attribute('quantity')),
    unit: unitOf(detail),
    ...pricingOf(detail, values),
    deliveryDate: values.day(
      item.attribute('requestedDeliveryDate') ?? one(item, 'ScheduleLine')?.attribute('requestedDeliveryDate'),
    ),
  };
  if (line.quantity === undefined && !item.attribute('quantity')?.text) {
    values.report('missing-value', item, `${item.localName} has no quantity.`);
  }
  return { ...line, amount: lineAmount(line) };
}

/** A group that is priced by its items, or a line of text, is nothing to ship or to pay. */
export const isGoods = (item: XmlElement): boolean =>
  choice(item, 'compositeItemType') !== 'itemlevel' && choice(item, 'itemCategory') !== 'text';

export const citedPayload = (holder: XmlElement | undefined, values: Values): string | undefined =>
  values.reference(one(holder, 'DocumentReference')?.attribute('payloadID'));

/** By its number where that is given, and else by the `payloadID` of one of its versions. */
export function orderCitedIn(holder: XmlElement | undefined, values: Values): OrderReference | undefined {
  const reference = one(holder, 'OrderReference', 'OrderIDInfo');
  const number = values.reference(reference?.attribute('orderID'));
  if (number) return { number };
  const payload = citedPayload(reference, values);
  return payload ? { number: payload, byControl: true } : undefined;
}

interface Portion {
  order?: OrderReference;
  lines: Line[];
}

export const fromPortions = (portions: Portion[]): Pick<BusinessDocument, 'orders' | 'lines'> => ({
  orders: distinctOrders(portions.map(({ order }) => order)),
  lines: portions.flatMap(({ order, lines }) => lines.map((line) => ({ ...line, order }))),
});
