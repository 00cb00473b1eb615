import { codeList } from '../edi/codes';
import { answerWith } from '../edi/lines';
import { sumIfAny } from '../edi/numbers';
import { keyOf } from '../en16931/document';
import type { Line } from '../model';
import type { XmlElement } from '../xml/element';
import {
  type ContentReader,
  descriptionOf,
  isGoods,
  itemLineOf,
  itemOf,
  orderCitedIn,
  pricingOf,
  unitOf,
} from './lines';
import { all, choice, currencyOf, instantOf, one, type Values } from './values';

/** An update repeats the whole document. */
export const PURPOSES = codeList({ replace: 'update', cancel: 'delete' });

export const readOrder: ContentReader = (message, values, sentAt) => {
  const header = one(message, 'OrderRequestHeader');
  const number = values.required(header ?? message, 'orderID', header?.attribute('orderID'));
  const purpose = PURPOSES.get(choice(header, 'type') ?? '');
  return {
    kind: 'order',
    number,
    purpose,
    sequence: keyOf(header?.attribute('orderVersion')),
    // A revision often keeps the first version's orderDate.
    date: (purpose && sentAt?.slice(0, 10)) || values.day(header?.attribute('orderDate')),
    orders: number ? [{ number }] : [],
    currency: currencyOf(one(header, 'Total/Money')),
    deliveryDate: values.day(header?.attribute('requestedDeliveryDate')),
    lines: all(message, 'ItemOut')
      .filter((item) => isGoods(item) && choice(item, 'operation') !== 'delete')
      .map((item) => itemLineOf(item, header, values)),
  };
};

/** An item's statuses split its quantity. What is not refused stands, and the first price and last date count. */
function confirmedLineOf(item: XmlElement, values: Values): Line {
  const statuses = all(item, 'ConfirmationStatus');
  const standing = statuses.filter((status) => choice(status, 'type') !== 'reject');
  const are = (type: string) => standing.every((status) => choice(status, 'type') === type);
  const substitute = standing.map((status) => one(status, 'ItemIn')).find(Boolean);
  const detail = one(substitute, 'ItemDetail');
  const priced = standing.find((status) => one(status, 'UnitPrice')) ?? detail;
  const line: Line = {
    orderLine: keyOf(item.attribute('lineNumber')),
    ...itemOf(substitute),
    description: descriptionOf(detail),
    unit: unitOf(standing[0]) ?? unitOf(item),
    ...pricingOf(priced, values),
    deliveryDate: standing
      .flatMap((status) => values.day(status.attribute('deliveryDate')) ?? [])
      .sort()
      .at(-1),
  };
  if (statuses.length === 0) return { ...line, quantity: values.number(item.attribute('quantity')), action: 'accept' };
  if (standing.length === 0) return { ...line, quantity: '0', action: 'remove' };
  const quantity = sumIfAny(standing.map((status) => values.number(status.attribute('quantity'))));
  const asOrdered = standing.length === statuses.length && are('accept');
  return { ...line, quantity, action: are('unknown') ? 'hold' : asOrdered ? 'accept' : 'change' };
}

const ANSWERS = codeList({ rejected: 'reject', changed: 'backordered replace', pending: 'requesttopay' });

export const readConfirmation: ContentReader = (message, values) => {
  const header = one(message, 'ConfirmationHeader');
  const order = orderCitedIn(message, values);
  const lines = all(message, 'ConfirmationItem').map((item) => confirmedLineOf(item, values));
  const undecided = lines.length > 0 && lines.every(({ action }) => action === 'hold');
  const stated = ANSWERS.get(choice(header, 'type') ?? '') ?? (undecided ? 'pending' : 'accepted');
  const noticeDate = header?.attribute('noticeDate');
  return {
    kind: 'order-response',
    answer: answerWith(lines, stated),
    number: values.key(header?.attribute('confirmID')),
    // In UTC, as it is ordered among the revisions of an order that come from another zone.
    date: instantOf(noticeDate)?.slice(0, 10) ?? values.day(noticeDate),
    purpose: PURPOSES.get(choice(header, 'operation') ?? ''),
    orders: order ? [order] : [],
    currency: currencyOf(
      one(header, 'Total/Money') ?? one(message, 'ConfirmationItem/ConfirmationStatus/UnitPrice/Money'),
    ),
    lines,
  };
};
