import { explain, phrase } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { distinctOrders } from '../edi/lines';
import type { Message } from '../edi/message';
import { absolute, compare, isZero, minus, negate, positive, sum } from '../edi/numbers';
import { find, type Loop, sections } from '../edi/segment';
import { correctSigns, type Item, type LooseDeduction, settle, shortfall } from '../edi/settlements';
import { amountOf, citedOrders, readHeading, referencesOf, summaryOf, TOTALS, textOf } from './common';
import { ADJUSTMENT_REASONS } from './reasons';

const CREDIT_NOTES = ['381', '81', '83', '261', '262'];
const ORDERS = ['220', '105'];
const REMITTED = ['12', '11'];

function reasonOf(group: Loop): string | undefined {
  const ftx = find(group, 'FTX');
  return phrase(': ', group[0].at(1) && explain(ADJUSTMENT_REASONS, group[0].qualifier), ftx && textOf(ftx));
}

function itemOf(message: Message, loop: Loop): Item {
  const [doc] = loop;
  // A DLI group details the document's lines, and repeats the amounts of the document.
  const detail = sections(loop, 'DLI');
  const { header: own, loops: stated } = sections(detail.header, 'AJT');
  const adjustments = stated.length > 0 ? stated : detail.loops.flatMap((line) => sections(line, 'AJT').loops);
  const number = message.reference(doc, 2);
  const isOrder = ORDERS.includes(doc.qualifier);
  const creditNote = CREDIT_NOTES.includes(doc.qualifier) || undefined;
  const discount = amountOf(message, own, ['52', '21', '138']);
  const item: Item = {
    invoice: isOrder ? referencesOf(message, own, ['IV'])[0] : number,
    order: isOrder && number ? { number } : citedOrders(message, loop)[0],
    creditNote,
    paid: amountOf(message, own, REMITTED),
    discount: discount && !isZero(discount) ? absolute(discount) : undefined,
    invoiced: amountOf(message, own, ['77', '39', '86', '9']),
    deductions: [],
  };
  for (const group of adjustments) {
    const amount = message.decimal(find(group, 'MOA'), 1, 2);
    if (amount && !isZero(amount)) item.deductions.push({ amount: absolute(amount), reason: reasonOf(group) });
  }
  const [first] = adjustments;
  const missing = shortfall(item);
  const unexplained = first && item.deductions.length === 0 ? positive(missing) : undefined;
  if (first && unexplained) item.deductions.push({ amount: unexplained, reason: reasonOf(first) });
  // An adjustment that only explains the discount is not taken a second time.
  const repeated = item.deductions.findIndex(({ amount }) => compare(amount, item.discount ?? '0') === 0);
  const taken = () => sum(item.deductions.map(({ amount }) => amount));
  if (repeated >= 0 && missing && compare(missing, minus(taken(), item.discount ?? '0')) === 0)
    item.deductions.splice(repeated, 1);
  correctSigns(item);
  if (item.invoiced && !find(own, 'MOA', REMITTED))
    item.paid = minus(item.invoiced, sum([item.discount ?? '0', taken()]));
  if (creditNote && item.paid) item.paid = negate(absolute(item.paid));
  return item;
}

export function readRemittance(message: Message): Content {
  const { header, loops } = sections(message.segments, 'DOC', ['UNS']);
  const heading = readHeading(message, header);
  const summary = sections(summaryOf(message), 'AJT');
  const moa = find(summary.header, 'MOA', [...TOTALS, ...REMITTED]) ?? find(header, 'MOA', [...REMITTED, '9']);
  const total = message.decimal(moa, 1, 2);
  const loose = summary.loops.flatMap((group): LooseDeduction[] => {
    const amount = message.decimal(find(group, 'MOA'), 1, 2);
    if (!amount || isZero(amount)) return [];
    return [{ invoice: referencesOf(message, group, ['IV'])[0], amount: absolute(amount), reason: reasonOf(group) }];
  });
  const remitted = find(summary.header, 'MOA', REMITTED) ?? moa;
  const items = loops.map((loop) => itemOf(message, loop));
  const { settlements, balanced } = settle(items, loose, remitted === moa ? total : message.decimal(remitted, 1, 2));
  if (remitted && !balanced)
    message.report('total-mismatch', 'The items and adjustments do not add up to the payment.', remitted, 1, 2);
  return {
    kind: 'remittance',
    currency: heading.currency ?? message.key(moa, 1, 3)?.toUpperCase(),
    orders: distinctOrders([...citedOrders(message, message.segments), ...settlements.map(({ order }) => order)]),
    total,
    settlements,
  };
}
