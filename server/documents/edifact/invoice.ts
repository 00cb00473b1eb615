import { codeList } from '../edi/codes';
import { addDays, addMonths } from '../edi/dates';
import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { compare, isZero } from '../edi/numbers';
import { find, type Segment, sections } from '../edi/segment';
import type { Day, DocumentOf } from '../model';
import {
  amountOf,
  citedOrders,
  DOCUMENT_DATES,
  dateOf,
  readHeading,
  referencesOf,
  SHIPMENT_REFERENCES,
  summaryOf,
  TOTALS,
} from './common';
import { figuresOf, taxRateOf, withTaxDetails } from './invoice-figures';
import { countedLine } from './line';

/** Element 1001. */
export const INVOICE_NATURES = codeList<DocumentOf<'invoice'>['nature']>({
  'credit-note': '381 81 83 261 262 296 308 396 420 458 502 503 532',
  'debit-note': '383 80 84 527',
  corrected: '384 471 472 473',
  prepayment: '386 500',
  'self-billed': '389 501',
  'pro-forma': '325',
});
/** Element 4279: penalty and discount terms, whose dates are not the due date. */
const SIDE_TERMS = ['20', '22'];
const DUE_DATES = ['13', '140'];
const SUMMARY_TOTALS = [...TOTALS, '388'];
const INVOICED = ['47', '46', '12', '61', '1'];

function endOfPeriod(terms: Segment, from: Day): Day | undefined {
  const count = terms.code(3, 4);
  if (!/^\d{1,4}$/.test(count)) return undefined;
  const unit = terms.code(3, 3);
  if (unit === 'M') return addMonths(from, Number(count));
  const days = unit === 'W' ? 7 : unit === 'D' || unit === 'CD' ? 1 : undefined;
  return days ? addDays(from, days * Number(count)) : undefined;
}

function dueDateOf(message: Message, header: Segment[], date: Day | undefined): Day | undefined {
  const { header: before, loops } = sections(header, find(header, 'PYT') ? 'PYT' : 'PAT');
  if (loops.length === 0) return dateOf(message, header, DUE_DATES) ?? dateOf(message, header, ['13']);
  const net = loops.filter(([terms]) => !SIDE_TERMS.includes(terms.qualifier));
  const stated = dateOf(message, [...net.flat(), ...before], DUE_DATES);
  const counted = () => date && net.map(([terms]) => endOfPeriod(terms, date)).find(Boolean);
  return stated ?? counted() ?? dateOf(message, header, ['13']);
}

export function readInvoice(message: Message): Content {
  const { header, loops } = sections(message.segments, 'LIN', ['UNS']);
  const heading = readHeading(message, header, 'invoice number');
  message.demandValidDay(find(header, 'DTM', DOCUMENT_DATES));
  const summary = summaryOf(message);
  const stated = summary.filter((segment) => segment.at(1, 2));
  const moa =
    find(stated, 'MOA', SUMMARY_TOTALS) ??
    find(message.segments, 'MOA', ['77', '86', '39', '9']) ??
    find(stated, 'MOA', ['79']);
  if (moa) message.demand('invoice total', moa, 1, 2);
  else message.reportMissing('MOA', "No MOA segment after UNS gives the invoice's total.");
  const total = message.decimal(moa, 1, 2);
  // Only an amount payable that is less than the gross amount leaves the prepayment out.
  const prepaid = moa?.qualifier === '9' ? amountOf(message, summary, ['113']) : undefined;
  const gross = prepaid && amountOf(message, summary, ['388', '77', '86']);
  const included = gross && total && compare(gross, total) === 0;
  heading.currency ??= message.keyCode(moa, 1, 3);
  // A TAX in the header, before any allowance or charge, holds for the lines that have none.
  const usualTax = find(sections(header, 'ALC').header, 'TAX');
  heading.buyer = withTaxDetails(header, heading.buyer);
  heading.supplier = withTaxDetails(header, heading.supplier);
  const orders = citedOrders(message, message.segments);
  const invoices = referencesOf(message, message.segments, ['IV', 'OI']).filter((cited) => cited !== heading.number);
  const shipments = referencesOf(message, message.segments, SHIPMENT_REFERENCES);
  const dueDate = dueDateOf(message, header, heading.date);
  const { adjustments, taxes, amounts } = figuresOf(message, header, summary, loops, heading.currency);
  return {
    kind: 'invoice',
    nature: INVOICE_NATURES.get(find(header, 'BGM')?.qualifier ?? '') ?? 'invoice',
    orders,
    invoices,
    shipments,
    dueDate,
    total,
    prepaid: prepaid && !isZero(prepaid) && !included ? prepaid : undefined,
    adjustments,
    taxes,
    amounts,
    lines: loops.map((loop) => {
      const line = countedLine(message, loop, INVOICED);
      const tax = find(loop, 'TAX') ?? usualTax;
      if (tax) line.tax = taxRateOf(message, tax);
      return line;
    }),
  };
}
