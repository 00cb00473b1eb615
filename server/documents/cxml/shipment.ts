import { distinct } from '../edi/codes';
import { negate } from '../edi/numbers';
import { keyOf } from '../en16931/document';
import { type ContentReader, descriptionOf, fromPortions, isGoods, itemOf, orderCitedIn, unitOf } from './lines';
import { PURPOSES } from './order';
import { all, choice, one } from './values';

export const readShipNotice: ContentReader = (message, values) => {
  const header = one(message, 'ShipNoticeHeader');
  const portions = all(message, 'ShipNoticePortion').map((portion) => ({
    order: orderCitedIn(portion, values),
    lines: all(portion, 'ShipNoticeItem')
      .filter(isGoods)
      .map((item) => ({
        number: keyOf(item.attribute('shipNoticeLineNumber')),
        orderLine: keyOf(item.attribute('lineNumber')),
        ...itemOf(item),
        description: descriptionOf(one(item, 'ShipNoticeItemDetail')),
        quantity: values.number(item.attribute('quantity')),
        unit: unitOf(item),
      })),
  }));
  // A portion without items stands for its whole order, which a document that has lines can only say with one.
  const itemised = portions.some(({ lines }) => lines.length > 0);
  const whole = (portion: (typeof portions)[number]) =>
    itemised && portion.lines.length === 0 ? { ...portion, lines: [{ items: [] }] } : portion;
  return {
    kind: 'shipment',
    number: values.required(header ?? message, 'shipmentID', header?.attribute('shipmentID')),
    date: values.day(header?.attribute('noticeDate')),
    purpose: PURPOSES.get(choice(header, 'operation') ?? ''),
    ...fromPortions(portions.map(whole)),
  };
};

export const readGoodsReceipt: ContentReader = (message, values) => {
  const header = one(message, 'ReceiptRequestHeader');
  const portions = all(message, 'ReceiptOrder').map((portion) => ({
    order: orderCitedIn(one(portion, 'ReceiptOrderInfo'), values),
    lines: all(portion, 'ReceiptItem').map((item) => {
      const reference = one(item, 'ReceiptItemReference');
      const quantity = values.number(item.attribute('quantity'));
      return {
        number: keyOf(item.attribute('receiptLineNumber')),
        orderLine: keyOf(reference?.attribute('lineNumber')),
        ...itemOf(reference),
        quantity: quantity && choice(item, 'type') === 'returned' ? negate(quantity) : quantity,
        unit: unitOf(one(item, 'UnitRate')),
      };
    }),
  }));
  return {
    kind: 'goods-receipt',
    number: values.required(header ?? message, 'receiptID', header?.attribute('receiptID')),
    date: values.day(header?.attribute('receiptDate')),
    purpose: PURPOSES.get(choice(header, 'operation') ?? ''),
    shipments: distinct([values.reference(one(header, 'ShipNoticeIDInfo')?.attribute('shipNoticeID'))]),
    ...fromPortions(portions),
  };
};
