// From a document to the events of the orders that it concerns.
import Big from 'big.js';
import type { BusinessDocument, DocumentOf, Line, OrderReference } from '../../documents/model';
import { type Share, shareOf, sum, ZERO } from '../decimal';
import {
  type Circumstances,
  type Citation,
  type Intent,
  isFromBuyer,
  isIssuedInvoice,
  isReceivedInvoice,
} from '../routing';
import { versionOf } from '../versions';
import type { EntryLine, Fact } from './ledger';

const LONGEST_DESCRIPTION = 120;

const toOrder = ({ number, release, byControl }: OrderReference): Citation =>
  byControl ? { kind: 'order', number, byControl } : { key: number, qualifier: release };
const orderKey = (order?: OrderReference): string => `${order?.release ?? ''} ${order?.number}`;

function factOf(document: BusinessDocument): Fact {
  const { standard, type, number, digest, currency } = document;
  const { purpose, sequence, stamp } = versionOf(document);
  return { standard, type, number, digest: digest.slice(0, 24), purpose, sequence, stamp, currency };
}

/** The snapshot is rewritten at every event, so only the order's own lines keep their descriptions, and a charge's name. */
function linesOf({ kind }: BusinessDocument, lines: Line[]): EntryLine[] | undefined {
  const setsTerms = kind === 'order' || kind === 'order-change';
  const needsQuantity = !setsTerms && kind !== 'order-response';
  const kept = needsQuantity ? lines.filter(({ quantity }) => quantity !== undefined) : lines;
  if (kept.length === 0) return undefined;
  // Written out, as a rest and a spread would cost more than reading the line did.
  return kept.map((line): EntryLine & Record<keyof EntryLine, unknown> => ({
    number: line.number,
    orderLine: line.orderLine,
    items: line.items,
    itemTypes: line.itemTypes,
    cartKey: line.cartKey,
    quantity: line.quantity,
    unit: line.unit,
    pack: line.pack,
    price: line.price,
    priceBase: line.priceBase,
    amount: line.amount,
    adjustment: line.adjustment,
    action: line.action,
    description:
      setsTerms || (kind === 'invoice' && line.items.length === 0)
        ? line.description?.slice(0, LONGEST_DESCRIPTION)
        : undefined,
    deliveryDate: needsQuantity ? undefined : line.deliveryDate,
  }));
}

function intent(event: string, fact: Fact, to: Citation): Intent {
  return { event, data: { ...fact }, to };
}

interface Portion {
  order: OrderReference;
  lines: Line[];
}

/** Lines that cite no order belong to the header's, which comes first. Nothing where that is a guess. */
function portionsOf({ orders, lines }: BusinessDocument): Portion[] | undefined {
  const portions = new Map(orders.map((order) => [orderKey(order), { order, lines: [] as Line[] }]));
  if (lines.length === 0) return [...portions.values()];
  if (orders.length > 1 && lines.every(({ order }) => !order)) return undefined;
  for (const line of lines) {
    (portions.get(orderKey(line.order ?? orders[0])) ?? portions.get(orderKey(orders[0])))?.lines.push(line);
  }
  return [...portions.values()].filter((portion) => portion.lines.length > 0);
}

/** A consolidated total is allocated by the lines' amounts, so that it counts once. */
function sharesOf(portions: Portion[]): Share[] | undefined {
  const weights = portions.map(({ lines }) => sum(lines.map(({ amount }) => amount)));
  const whole = sum(weights);
  if (whole.eq(0)) return undefined;
  let before = ZERO;
  return weights.map((weight) => {
    const share = { before: before.toFixed(), part: weight.toFixed(), whole: whole.toFixed() };
    before = before.plus(weight);
    return share;
  });
}

/** The way to its order of a document that cites none. */
function indirect(document: BusinessDocument): { to: Citation; fact?: Fact } {
  const invoices = 'invoices' in document ? document.invoices : [];
  const shipments = 'shipments' in document ? document.shipments : [];
  const [invoice] = invoices;
  const [shipment] = shipments;
  if (document.kind === 'invoice' && document.earlierControl && document.purpose !== 'cancel')
    return { to: { kind: 'invoice', number: document.earlierControl, byControl: true } };
  if (invoices.length > 1)
    return { to: { missing: 'It cites several invoices and no order, and does not split its amount' } };
  if (invoice !== undefined)
    return { to: { kind: 'invoice', number: invoice }, fact: { invoice, throughInvoice: true } };
  if (shipment !== undefined) return { to: { kind: 'shipment', number: shipment, single: true } };
  const { kind, number, purpose } = document;
  const revises = purpose !== 'original' && purpose !== 'copy' && (kind === 'shipment' || kind === 'invoice');
  const creditNote = (document.kind === 'invoice' && document.nature === 'credit-note') || undefined;
  if (revises && number) return { to: { kind, number, creditNote, single: purpose === 'cancel' ? undefined : true } };
  return { to: { missing: 'It cites no order' } };
}

function perOrder(document: BusinessDocument, event: string, extra: Fact = {}): Intent[] {
  const fact = Object.assign(factOf(document), extra);
  const { total } = document;
  if (document.orders.length === 0) {
    const way = indirect(document);
    return [intent(event, { ...fact, ...way.fact, amount: total, lines: linesOf(document, document.lines) }, way.to)];
  }
  const portions = portionsOf(document);
  const splitsMoney = total !== undefined && portions !== undefined && portions.length > 1;
  const shares = splitsMoney ? sharesOf(portions) : [];
  if (!portions || !shares) {
    const numbers = document.orders.map(({ number }) => number).slice(0, 10);
    return [
      intent(
        event,
        { ...fact, amount: total, lines: linesOf(document, document.lines) },
        { missing: `It cites orders ${numbers.join(', ')} without saying what belongs to which` },
      ),
    ];
  }
  return portions.map(({ order, lines }, index) => {
    const share = shares[index];
    const amount = share && total !== undefined ? shareOf(new Big(total), share).toFixed() : total;
    return intent(event, { lines: linesOf(document, lines), amount, share, ...fact }, toOrder(order));
  });
}

/** All of an order's lines are its own, whatever other numbers they cite. */
function order(document: DocumentOf<'order'>): Intent[] {
  const fact = {
    deliveryDate: document.deliveryDate,
    shipTo: document.shipTo,
    lines: linesOf(document, document.lines),
    ...factOf(document),
  };
  const [own] = document.orders.filter(({ number }) => number === document.number);
  const to = document.number
    ? toOrder({ number: document.number, release: own?.release ?? '' })
    : { missing: 'It has no number' };
  return [intent(document.purpose === 'cancel' ? 'send 860' : 'send 850', fact, to)];
}

function payments(document: DocumentOf<'remittance'>): Intent[] {
  if (document.prenotification) return [];
  const fact = factOf(document);
  const { settlements, total, number, purpose } = document;
  if (settlements.length === 0) {
    const cancels = purpose === 'cancel' && number;
    return [
      intent(
        'send 820',
        cancels ? fact : { ...fact, paid: total },
        cancels ? { kind: 'remittance', number } : { missing: 'It cites no invoice or order' },
      ),
    ];
  }
  // Credits go first, or the order would be overpaid between two items of one payment.
  const isCredit = ({ paid }: (typeof settlements)[number]) => Number(paid?.startsWith('-') === true);
  const items = [...settlements.entries()].sort(([, a], [, b]) => isCredit(b) - isCredit(a));
  return items.map(([part, { invoice, order: cited, creditNote, paid, discount, deductions }]) => {
    const payment: Fact = {
      part,
      invoice,
      paid: paid ?? (settlements.length === 1 ? total : undefined),
      discount,
      deductions: deductions.length > 0 ? deductions : undefined,
      ...fact,
    };
    if (cited) return intent('send 820', payment, toOrder(cited));
    if (invoice)
      return intent('send 820', { throughInvoice: true, ...payment }, { kind: 'invoice', number: invoice, creditNote });
    const amount = sum([paid, ...deductions.map((deduction) => deduction.amount)]).toFixed();
    return intent('send 820', payment, { missing: `Its item ${part + 1}, for ${amount}, cites no invoice or order` });
  });
}

/** What its goods come to, where its lines do not say. */
function netOf({ amounts, total, prepaid, lines, orders }: DocumentOf<'invoice'>): string | undefined {
  const counted = lines.filter(({ quantity }) => quantity);
  const priced = counted.every(({ amount, price }) => (amount ?? price) !== undefined);
  if (counted.length > 0 && (priced || orders.length > 1)) return undefined;
  if (amounts?.lines !== undefined) return amounts.lines;
  const beforeTax = amounts?.net ?? (total && sum([total, prepaid]).minus(amounts?.tax ?? 0));
  if (!beforeTax) return undefined;
  return new Big(beforeTax).minus(amounts?.charges ?? 0).toFixed();
}

function ownIntents(document: BusinessDocument): Intent[] {
  switch (document.kind) {
    case 'order':
      return order(document);
    case 'order-change':
      return perOrder(document, 'send 860');
    case 'order-response':
      return perOrder(document, document.type === '865' ? 'receive 865' : 'receive 855', { answer: document.answer });
    case 'shipment':
      return perOrder(document, 'receive 856');
    case 'goods-receipt':
      return perOrder(document, 'send 861');
    case 'return':
      return perOrder(document, 'send 180');
    case 'invoice': {
      const { nature, dueDate, invoices, amounts } = document;
      if (nature === 'debit-note' && isFromBuyer(document))
        return perOrder(document, 'receive 812', { direction: 'debit' });
      const corrects = nature === 'corrected' || (nature === 'invoice' && document.purpose === 'replace');
      return perOrder(document, 'receive 810', {
        nature,
        dueDate,
        invoice: corrects ? undefined : invoices[0],
        replaces: corrects ? invoices : undefined,
        net: netOf(document),
        charges: amounts?.charges && new Big(amounts.charges).minus(amounts.allowances ?? 0).toFixed(),
      });
    }
    case 'adjustment':
      return perOrder(document, 'receive 812', { direction: document.direction, invoice: document.invoices[0] });
    case 'remittance':
      return payments(document).map((payment) => ({ eitherWay: true, ...payment }));
    default:
      return [];
  }
}

/** An order that only an earlier version cited is told that the document no longer concerns it. */
function withWithdrawals(document: BusinessDocument, replaced: BusinessDocument[]): Intent[] {
  const own = ownIntents(document);
  if (replaced.length === 0 || own.some(({ to }) => 'kind' in to && to.kind === document.kind)) return own;
  const reached = new Set(own.map(({ to }) => JSON.stringify(to)));
  const withdrawals = replaced.flatMap(ownIntents).flatMap(({ event, to, data }) => {
    if ('missing' in to || document.kind === 'order' || reached.has(JSON.stringify(to))) return [];
    reached.add(JSON.stringify(to));
    return intent(event, { ...factOf(document), nature: (data as Fact).nature, purpose: 'cancel', part: -1 }, to);
  });
  return [...own, ...withdrawals];
}

/** An invoice with a cycle of its own is not lost for want of an order, and so need not be held in plain sight. */
export function intentsOf(document: BusinessDocument, circumstances: Circumstances): Intent[] {
  if (circumstances.faulty) return [];
  const intents = withWithdrawals(document, circumstances.replaced ?? []);
  if (isIssuedInvoice(document, circumstances)) return intents.map((each) => ({ ...each, quiet: 'always' }));
  if (!isReceivedInvoice(document, circumstances)) return intents;
  const standsAlone = (to: Citation) =>
    'missing' in to
      ? document.orders.length === 0
      : 'kind' in to && to.kind === 'invoice' && to.number === document.number;
  return intents.map(({ event, data, to }) => ({
    event,
    data: { tracked: true, ...data },
    to,
    quiet: standsAlone(to) ? 'always' : 'from-stranger',
  }));
}
