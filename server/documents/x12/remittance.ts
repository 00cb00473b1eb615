import { explain } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { distinctOrders } from '../edi/lines';
import type { Message } from '../edi/message';
import { absolute, compare, isZero, minus, negate, sum } from '../edi/numbers';
import { find, type Loop, sections } from '../edi/segment';
import { correctSigns, type Item, type LooseDeduction, settle } from '../edi/settlements';
import { citedOrders, dateOf, readPartiesAndCurrency, referencesOf } from './common';
import { ADJUSTMENT_REASONS } from './reasons';

const INVOICE_REFERENCES = ['IV', 'IK', 'OI'];
const DISCOUNT_REASON = 'L2';

/** An ADX loop. Its amount is negative when it lowers the payment. */
function deductionOf(message: Message, loop: Loop): LooseDeduction[] {
  const [adx] = loop;
  message.demand('adjustment amount', adx, 1);
  const amount = message.decimal(adx, 1);
  if (amount === undefined || isZero(amount)) return [];
  const cited = (qualifiers: string[]) => (qualifiers.includes(adx.code(3)) ? message.reference(adx, 4) : undefined);
  const number = cited(['PO']);
  return [
    {
      invoice: cited(INVOICE_REFERENCES) ?? referencesOf(message, loop, INVOICE_REFERENCES)[0],
      order: number ? { number } : citedOrders(message, loop)[0],
      amount: negate(amount),
      reason: adx.at(2) && explain(ADJUSTMENT_REASONS, adx.code(2)),
    },
  ];
}

function itemOf(message: Message, loop: Loop, loose: LooseDeduction[]): Item {
  const [rmr] = loop;
  const { header: own, loops: adjustments } = sections(loop, 'ADX');
  const qualifier = rmr.qualifier;
  const creditNote = qualifier === 'CM' || undefined;
  const paid = message.decimal(rmr, 4);
  const discount = message.decimal(rmr, 6);
  const item: Item = {
    invoice:
      creditNote || INVOICE_REFERENCES.includes(qualifier)
        ? message.reference(rmr, 2)
        : referencesOf(message, own, INVOICE_REFERENCES)[0],
    order: qualifier === 'PO' ? message.order(rmr, 2) : citedOrders(message, own)[0],
    creditNote,
    paid: creditNote && paid ? negate(absolute(paid)) : paid,
    discount: discount && !isZero(discount) ? (Number(paid) < 0 ? discount : absolute(discount)) : undefined,
    invoiced: message.decimal(rmr, 5),
    deductions: [],
  };
  let adjusted = false;
  for (const adjustment of adjustments) {
    for (const deduction of deductionOf(message, adjustment)) {
      const { invoice, amount, reason } = deduction;
      if (invoice && item.invoice && invoice !== item.invoice) {
        loose.push(deduction);
        continue;
      }
      adjusted = true;
      if (adjustment[0].code(2) !== DISCOUNT_REASON) item.deductions.push({ amount, reason });
      else if (compare(item.discount ?? '0', absolute(amount)) !== 0)
        item.discount = sum([item.discount ?? '0', absolute(amount)]);
    }
  }
  // RMR08 sums up the ADX segments, where there are any.
  const summary = adjusted ? undefined : message.decimal(rmr, 8);
  if (summary && !isZero(summary))
    item.deductions.push({ amount: negate(summary), reason: rmr.at(7) && explain(ADJUSTMENT_REASONS, rmr.code(7)) });
  correctSigns(item);
  if (!rmr.at(4) && item.invoiced)
    item.paid = minus(item.invoiced, sum([item.discount ?? '0', ...item.deductions.map(({ amount }) => amount)]));
  return item;
}

export function readRemittance(message: Message): Content {
  const bpr = find(message.segments, 'BPS') ?? message.require('BPR');
  message.demand('payment amount', bpr, 2);
  const total = message.decimal(bpr, 2);
  const { header, loops, rest } = sections(message.segments, 'RMR', ['ENT']);
  const loose = sections([...header, ...rest], 'ADX', ['ENT']).loops.flatMap((loop) => deductionOf(message, loop));
  const items = loops.map((loop) => itemOf(message, loop, loose));
  // One item without an amount is paid by the whole payment.
  if (items.length === 1 && items[0] && loose.length === 0 && !loops[0]?.[0].at(4)) items[0].paid ??= total;
  const { settlements, balanced } = settle(items, loose, total);
  if (!balanced) message.report('total-mismatch', 'The items and adjustments do not add up to the payment.', bpr, 2);
  readPartiesAndCurrency(message, header);
  return {
    kind: 'remittance',
    number:
      message.key(find(header, 'TRN'), 2) ?? referencesOf(message, sections(header, 'ENT').header, ['CK', 'TN'])[0],
    // A shifted BPR can hold an account number here, which a problem would repeat.
    date:
      (/^(?:19|20)\d\d[01]\d[0-3]\d$|^\d\d[01]\d[0-3]\d$/.test(bpr.at(16) ?? '') ? message.day(bpr, 16) : undefined) ??
      dateOf(message, header, ['097', '020', '007']),
    prenotification: bpr.qualifier === 'P' || undefined,
    orders: distinctOrders([
      ...settlements.map(({ order }) => order),
      ...referencesOf(message, message.segments, ['PO'])
        .filter(uncited(settlements))
        .map((number) => ({ number })),
    ]),
    total,
    settlements,
  };
}

function uncited(settlements: Item[]): (number: string) => boolean {
  const cited = new Set(settlements.map(({ order }) => order?.number));
  return (number) => !cited.has(number);
}
