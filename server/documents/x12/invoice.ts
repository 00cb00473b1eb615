import { codeList } from '../edi/codes';
import { addDays, addMonths, endOfMonth } from '../edi/dates';
import type { Content } from '../edi/dialect';
import { ordersWith } from '../edi/lines';
import type { Message } from '../edi/message';
import { find, findAll, type Segment, sections } from '../edi/segment';
import type { Day, DocumentOf } from '../model';
import {
  checkLineCount,
  citedOrders,
  purposeOf,
  readPartiesAndCurrency,
  referencesOf,
  SHIPMENT_REFERENCES,
} from './common';
import { figuresOf, taxRateOf, withTaxDetails } from './invoice-figures';
import { pricedLine, quantityAt, withAmount } from './line';

/** Element 640. DI, "debit invoice", is the ordinary one. */
const NATURES = codeList<DocumentOf<'invoice'>['nature']>({
  'credit-note': 'CR CN CE MC',
  'debit-note': 'DR',
  corrected: 'CO',
});
const END_OF_MONTH_TERMS = '02';

function dueDateOf(message: Message, terms: Segment[], date: Day | undefined): Day | undefined {
  for (const itd of terms) {
    const stated = message.day(itd, 6);
    if (stated) return stated;
  }
  if (!date || terms.length === 0) return undefined;
  const whole = (itd: Segment, element: number) =>
    /^\d{1,4}$/.test(itd.at(element) ?? '') ? Number(itd.at(element)) : undefined;
  for (const itd of terms) {
    const days = whole(itd, 7);
    const from = itd.qualifier === END_OF_MONTH_TERMS ? endOfMonth(date) : date;
    if (days !== undefined && from) return addDays(from, days);
  }
  const dayOfMonth = terms.map((itd) => whole(itd, 13)).find(Boolean);
  return dayOfMonth ? addMonths(date, 1, dayOfMonth) : undefined;
}

export function readInvoice(message: Message): Content {
  const big = message.require('BIG');
  const { header, loops, rest } = sections(message.segments, 'IT1', ['TDS', 'CTT']);
  const lines = loops.map((loop) => {
    const line = withAmount(message, loop, pricedLine(message, loop, quantityAt(message, loop[0], 2), 3));
    const txi = find(loop, 'TXI');
    if (txi) line.tax = taxRateOf(message, txi);
    return line;
  });
  if (loops.length > 0) checkLineCount(message, loops.length);
  const tds = message.require('TDS');
  message.demand('invoice total', tds, 1);
  const total = message.cents(tds, 1);
  const number = message.requiredKey('invoice number', big, 2);
  const date = message.day(big, 1);
  message.demandValidDay(big);
  const order = message.order(big, 4, 5);
  const stated = NATURES.get(big.code(7)) ?? 'invoice';
  const invoices = referencesOf(message, header, stated === 'invoice' ? ['OI'] : ['OI', 'IV']).filter(
    (cited) => cited !== number,
  );
  readPartiesAndCurrency(message, header);
  const { heading } = message;
  heading.number = number;
  heading.date = date;
  heading.purpose = purposeOf(message, big, 8);
  heading.buyer = withTaxDetails(header, heading.buyer);
  heading.supplier = withTaxDetails(header, heading.supplier);
  const orders = ordersWith(order ? [order] : citedOrders(message, header), lines);
  const shipments = referencesOf(message, message.segments, SHIPMENT_REFERENCES);
  const dueDate = dueDateOf(message, findAll(header, 'ITD'), date);
  const { adjustments, taxes, amounts } = figuresOf(message, { header, loops, rest }, tds, total);
  // Many retailers' guides mark every invoice DR; a debit note is one that adds to an earlier invoice.
  const nature = stated === 'debit-note' && invoices.length === 0 ? 'invoice' : stated;
  return { kind: 'invoice', nature, orders, invoices, shipments, dueDate, total, adjustments, taxes, amounts, lines };
}
