import Big from 'big.js';
import type { Decimal } from '../../model';
import type { Direction } from '../route';
import { decimal, given, pieces, type Segment, type Value } from '../segments';
import type { Reversal, Share, Stamp, Written } from '../types';
import { dateIn, writeInterchange } from './envelope';
import { description, orderLineId, productIds, unitOf } from './lines';
import { parties } from './parties';

/** Two implied decimals. A finer amount keeps its point, as rounding would change it. */
function cents(amount: Decimal = ''): Value {
  const scaled = new Big(amount).times(100);
  return decimal(scaled.eq(scaled.round()) ? scaled.toFixed(0) : amount);
}

const currencyOf = ({ currency }: Reversal): Segment[] => given(currency, ['CUR', 'BY', currency]);

const notes = ({ reason }: Reversal, most: number): Segment[] =>
  pieces(reason, 80, most).map((text) => ['NTE', 'GEN', text]);

const lineCount = ({ lines }: Reversal): Segment[] => given(lines.length, ['CTT', String(lines.length)]);

/** POC03 is what is cancelled, and POC04 says that nothing is left to receive. */
const deletedLine = (line: Share): Segment[] => [
  [
    'POC',
    line.orderLine,
    'DI',
    decimal(line.quantity),
    '0',
    unitOf(line),
    decimal(line.price),
    '',
    ...productIds(line, 10),
  ],
  ...description(line),
];

function cancellation(reversal: Reversal): Segment[] {
  const { precedent, order, number, lines, whole } = reversal;
  const today = dateIn(precedent, reversal.today);
  const purpose = whole ? '01' : '04';
  const cited = [order.number, order.release, String(reversal.sequence), dateIn(precedent, order.date) ?? today];
  const answer = whole ? (lines.length > 0 ? 'RD' : 'RJ') : 'AC';
  return [
    reversal.side === 'buyer'
      ? ['BCH', purpose, 'SA', ...cited, number, '', '', '', today]
      : ['BCA', purpose, answer, ...cited, '', '', number, today],
    ...currencyOf(reversal),
    ['N9', 'L1', number],
    ...pieces(reversal.reason, 264, 1000).map((text): Segment => ['MSG', text]),
    ...parties(precedent),
    ...lines.flatMap(deletedLine),
    ...lineCount(reversal),
  ];
}

function returnedLine(line: Share): Segment[] {
  const [qualifier = 'ZZ', item = 'NA', ...others] = productIds(line, 4);
  const price = [line.price && 'UCP', decimal(line.price), undefined];
  return [
    ['BLI', qualifier, item, decimal(line.quantity), unitOf(line), ...price, ...others],
    ...given(line.orderLine, ['N9', 'BV', line.orderLine]),
    ...description(line),
  ];
}

function goodsReturn(reversal: Reversal): Segment[] {
  const { precedent, order, undoes } = reversal;
  return [
    ['BGN', '00', reversal.number, dateIn(precedent, reversal.today)],
    ['PRF', order.number, order.release, undefined, dateIn(precedent, order.date)],
    ...given(undoes, ['N9', 'SI', undoes?.number, undefined, dateIn(precedent, undoes?.date)]),
    ...notes(reversal, 5),
    ...parties(precedent),
    ...reversal.lines.flatMap(returnedLine),
  ];
}

function debitedLine(line: Share, index: number): Segment[] {
  const ids = [...productIds(line, 14), ...orderLineId(line)];
  const price = [line.price && 'UCP', decimal(line.price)];
  return [
    ['CDD', 'CS', 'D', String(index + 1), '', '', '', decimal(line.quantity), unitOf(line), '', ...price],
    ...given(ids.length, ['LIN', undefined, ...ids]),
  ];
}

function debit(reversal: Reversal): Segment[] {
  const { precedent, order, undoes, number } = reversal;
  const invoice = [dateIn(precedent, undoes?.date), undoes?.number];
  const ordered = [dateIn(precedent, order.date), order.number];
  return [
    [
      'BCD',
      dateIn(precedent, reversal.today),
      number,
      'A',
      cents(reversal.amount),
      'D',
      ...invoice,
      '',
      ...ordered,
      '00',
    ],
    ...currencyOf(reversal),
    ...given(order.release, ['N9', 'RE', order.release]),
    ...pieces(reversal.reason, 45, 100).map((text): Segment => ['N9', 'L1', number, text]),
    ...parties(precedent),
    ...reversal.lines.flatMap(debitedLine),
  ];
}

function creditedLine(line: Share, index: number): Segment[] {
  const ids = [...productIds(line, 9), ...orderLineId(line)];
  return [
    ['IT1', String(index + 1), decimal(line.quantity), unitOf(line), decimal(line.price), '', ...ids],
    ...description(line),
  ];
}

function credit(reversal: Reversal): Segment[] {
  const { precedent, order, undoes } = reversal;
  const ordered = [dateIn(precedent, order.date), order.number, order.release];
  return [
    ['BIG', dateIn(precedent, reversal.today), reversal.number, ...ordered, '', 'CR'],
    ...notes(reversal, 100),
    ...currencyOf(reversal),
    ...given(undoes, ['REF', 'OI', undoes?.number]),
    ...parties(precedent),
    ...reversal.lines.flatMap(creditedLine),
    ['TDS', cents(reversal.amount)],
    ...lineCount(reversal),
  ];
}

type Layout = [groupCode: string, type: string, body: (reversal: Reversal) => Segment[]];

const LAYOUTS: Record<Reversal['action'], Record<Reversal['side'], Layout>> = {
  'cancel-order': { buyer: ['PC', '860', cancellation], supplier: ['CA', '865', cancellation] },
  'return-goods': { buyer: ['AN', '180', goodsReturn], supplier: ['AN', '180', goodsReturn] },
  'cancel-invoice': { buyer: ['CD', '812', debit], supplier: ['IN', '810', credit] },
};

export function undoX12(reversal: Reversal, direction: Direction, stamp: Stamp): Written {
  const { precedent, action, side } = reversal;
  const [code, type, bodyOf] = LAYOUTS[action][side];
  return writeInterchange(precedent, direction, stamp, [{ code, precedent, sets: [{ type, body: bodyOf(reversal) }] }]);
}
