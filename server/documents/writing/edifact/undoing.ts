import type { Direction } from '../route';
import { decimal, given, type Segment } from '../segments';
import type { Reversal, Stamp, Written } from '../types';
import { date, freeText, parties, reference } from './common';
import { writeInterchange } from './envelope';
import { item, orderLine, price, quantity } from './lines';

/** Element 1225. */
const FUNCTIONS = { cancellation: '1', change: '4', original: '9', notAccepted: '27' };
/** Element 1229. */
const DELETED = '2';
/** Element 6063. */
const QUANTITIES = { invoiced: '47', returned: '61', cancelled: '182' };
const SUMMARY: Segment = ['UNS', 'S'];

const opening = ({ number, today, reason }: Reversal, name: string, purpose: string): Segment[] => [
  ['BGM', name, number, purpose],
  ...date('137', today),
  ...freeText('ACD', reason),
];

const currencyOf = ({ currency }: Reversal, usage: 'invoicing' | 'order'): Segment[] =>
  given(currency, ['CUX', ['2', currency, usage === 'order' ? '9' : '4']]);

function cancellation(reversal: Reversal, name: string): Segment[] {
  const { order, whole, side } = reversal;
  const ending = side === 'buyer' ? FUNCTIONS.cancellation : FUNCTIONS.notAccepted;
  return [
    ...opening(reversal, name, whole ? ending : FUNCTIONS.change),
    ...reference('ON', order),
    ...parties(reversal.precedent),
    ...currencyOf(reversal, 'order'),
    ...reversal.lines.flatMap((line) => [
      ...item(line, line.orderLine, DELETED),
      ...quantity(QUANTITIES.cancelled, line),
      ...price(line),
      ...orderLine(line, order.number),
    ]),
    SUMMARY,
  ];
}

/** A RETINS has neither prices nor a summary. */
function goodsReturn(reversal: Reversal, name: string): Segment[] {
  const { order, side } = reversal;
  const announces = side === 'buyer';
  return [
    ...opening(reversal, name, FUNCTIONS.original),
    ...currencyOf(reversal, 'order'),
    ...reference('ON', order),
    ...reference('AAK', reversal.undoes),
    ...parties(reversal.precedent),
    ...reversal.lines.flatMap((line, index) => [
      ...item(line, String(index + 1)),
      ...(announces ? price(line) : []),
      ...quantity(QUANTITIES.returned, line),
      ...orderLine(line, order.number),
    ]),
    ...given(announces, SUMMARY),
  ];
}

function note(reversal: Reversal, name: string): Segment[] {
  const { order } = reversal;
  return [
    ...opening(reversal, name, FUNCTIONS.original),
    ...reference('ON', order),
    ...reference('IV', reversal.undoes),
    ...parties(reversal.precedent),
    ...currencyOf(reversal, 'invoicing'),
    ...reversal.lines.flatMap((line, index) => [
      ...item(line, String(index + 1)),
      ...quantity(QUANTITIES.invoiced, line),
      ...price(line),
      ...orderLine(line, order.number),
    ]),
    SUMMARY,
    ['MOA', ['86', decimal(reversal.amount)]],
  ];
}

type Layout = [type: string, name: string, body: (reversal: Reversal, name: string) => Segment[]];

const LAYOUTS: Record<Reversal['action'], Record<Reversal['side'], Layout>> = {
  'cancel-order': { buyer: ['ORDCHG', '230', cancellation], supplier: ['ORDRSP', '231', cancellation] },
  'return-goods': { buyer: ['RETANN', '732', goodsReturn], supplier: ['RETINS', '733', goodsReturn] },
  'cancel-invoice': { buyer: ['INVOIC', '383', note], supplier: ['INVOIC', '381', note] },
};

export function undoEdifact(reversal: Reversal, direction: Direction, stamp: Stamp): Written {
  const [type, name, bodyOf] = LAYOUTS[reversal.action][reversal.side];
  return writeInterchange(reversal.precedent, direction, stamp, type, bodyOf(reversal, name));
}
