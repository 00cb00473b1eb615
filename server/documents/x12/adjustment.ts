import { codeList, distinct } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { distinctOrders, lineAmount } from '../edi/lines';
import type { Message } from '../edi/message';
import { find, sections } from '../edi/segment';
import { citedOrders, purposeOf, readPartiesAndCurrency, referencesOf } from './common';
import { addProductIds, lineOf, unitAt } from './line';

const DIRECTIONS = codeList<'credit' | 'debit'>({ credit: 'C', debit: 'D' });

export function readAdjustment(message: Message): Content {
  const bcd = message.require('BCD');
  const { header, loops } = sections(message.segments, 'CDD');
  const lines = loops.map((loop) => {
    const [cdd] = loop;
    const lin = find(loop, 'LIN');
    const line = lineOf(message, loop, message.key(cdd, 3));
    if (lin) addProductIds(message, line, lin, 2);
    line.quantity = message.decimal(cdd, 7);
    line.unit = unitAt(cdd, 8);
    line.price = message.decimal(cdd, 11);
    line.amount = message.cents(cdd, 4) ?? lineAmount(line);
    return line;
  });
  const order = message.order(bcd, 10) ?? (bcd.code(13) === 'PO' ? message.order(bcd, 14) : undefined);
  const invoice = message.reference(bcd, 7) ?? (bcd.code(13) === 'IV' ? message.reference(bcd, 14) : undefined);
  message.demand('amount', bcd, 4);
  readPartiesAndCurrency(message, header);
  return {
    kind: 'adjustment',
    number: message.requiredKey('adjustment number', bcd, 2),
    date: message.day(bcd, 1),
    purpose: purposeOf(message, bcd, 11),
    direction: message.meaning(DIRECTIONS, 'credit or debit flag', bcd, 5),
    orders: distinctOrders([...(order ? [order] : citedOrders(message, header)), ...lines.map((line) => line.order)]),
    invoices: distinct([invoice, ...referencesOf(message, message.segments, ['IV', 'OI'])]),
    total: message.cents(bcd, 4),
    lines,
  };
}
