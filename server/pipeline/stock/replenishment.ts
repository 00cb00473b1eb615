// Orders what is low: one order for each location, as a document and as a purchase order, in the report's own commit.
import type { Line } from '../../documents/model';
import { writeOrder } from '../../documents/writing';
import type { NewOrder, Precedent, Stamp } from '../../documents/writing/types';
import { keepWritten, outgoingMessage, writeAll } from '../../intake/outgoing';
import { PURCHASE_ORDER, purchaseOrder } from '../../processes/purchase-order';
import type { OrderNews } from '../../processes/vmi/orders';
import { planOf } from '../../processes/vmi/plan';
import { casePackOf, dayAfter, dayOf, type Position } from '../../processes/vmi/position';
import { isRuleOf, ORDER_WRITTEN, REPORT, SET_THRESHOLDS, withRule } from '../../processes/vmi/record';
import { rulesFor } from '../../reference/thresholds';
import type { Happening } from '../../store/follower';
import type { EventRequest } from '../../store/types';
import { type Context, consequence, latestByCycle } from '../context';
import { termsOf } from '../terms';
import { placeIn, positionIn } from './table';

const NUMBERS = {
  name: 'stock order numbers',
  text: `select 'VMI' || to_char(nextval('stock_order_number'), 'FM999999000000') as number from generate_series(1, $1)`,
};

interface Need {
  happening: Happening;
  position: Position;
  quantity: string;
}
type Needs = [Need, ...Need[]];

function lineOf({ happening, position, quantity }: Need, currency: string | undefined): Line {
  const { itemTypes, description, unit, rule } = position;
  const lead = planOf(position).thresholds.leadDays?.value;
  return {
    items: placeIn(happening.cycle).items,
    itemTypes,
    description,
    quantity,
    unit,
    pack: casePackOf(position),
    price: (rule?.currency ?? currency) === currency ? rule?.price : undefined,
    deliveryDate: lead && dayAfter(dayOf(Date.now()), Math.ceil(Number(lead))),
  };
}

function byOrder(needs: Need[]): Needs[] {
  const orders = new Map<string, Needs>();
  for (const need of needs) {
    const { cycle } = need.happening;
    const key = [cycle.buyerId, cycle.supplierId, cycle.test, placeIn(cycle).location].join(' ');
    if (!orders.get(key)?.push(need)) orders.set(key, [need]);
  }
  return [...orders.values()];
}

/** A position that only events report has no envelope to follow. */
function plainPrecedent({ standard, test }: Position, buyer: string, supplier: string): Precedent {
  const dialect =
    standard === 'edifact' ? ({ standard, type: 'ORDERS' } as const) : ({ standard: 'x12', type: '850' } as const);
  const [from, to] = [{ identifiers: [buyer] }, { identifiers: [supplier] }];
  return { ...dialect, test: test === true, buyer: from, supplier: to, problems: [] };
}

async function draftOrders(orders: Needs[], context: Context) {
  const { transaction } = context.unit;
  const firsts = orders.map(([{ happening }]) => happening);
  const [identifiers, terms, numbers] = await Promise.all([
    context.identifiersOf(firsts),
    termsOf(
      transaction,
      context.settings.us.identifiers,
      firsts.map(({ cycle }) => cycle),
    ),
    transaction.rows<{ number: string }>(NUMBERS, [orders.length]),
    context.load([...new Set(orders.map(([{ position }]) => position.heard?.document))]),
  ]);
  return orders.map((needs, index) => {
    const [{ happening, position }] = needs;
    const { cycle } = happening;
    const [buyer = '', supplier = ''] = [identifiers.get(cycle.buyerId), identifiers.get(cycle.supplierId)];
    const side = terms[index]?.terms.side ?? 'buyer';
    const currency = needs.find((need) => need.position.rule?.currency)?.position.rule?.currency;
    const order: NewOrder = {
      side,
      number: numbers[index]?.number ?? '',
      shipTo: placeIn(cycle).location,
      currency,
      lines: needs.map((need) => lineOf(need, currency)),
    };
    const report = context.model(position.heard?.document);
    const precedent = report?.interchange ? report : plainPrecedent(position, buyer, supplier);
    const [us, partner] = side === 'buyer' ? [buyer, supplier] : [supplier, buyer];
    return { needs, order, buyer, supplier, us, partner, write: (stamp: Stamp) => writeOrder(order, precedent, stamp) };
  });
}

async function writeOrders(orders: Needs[], context: Context): Promise<EventRequest[]> {
  if (orders.length === 0) return [];
  const { transaction } = context.unit;
  const drafts = await draftOrders(orders, context);
  const written = await writeAll(transaction, drafts);
  const kept = await keepWritten(transaction, written);
  await context.load(kept);

  return drafts.flatMap(({ needs, order, buyer, supplier, partner }, index) => {
    const [document, documentId] = [written[index], kept[index]];
    // The order's ledger is made from what the partner will read.
    const model = context.model(documentId);
    const [intent] = model ? purchaseOrder.intentsOf(model, { inbound: false }) : [];
    if (!document || !model || !intent) throw new RangeError(`Order ${order.number} cannot be read back`);
    const [{ happening }] = needs;
    const { test } = happening.cycle;
    const messages = [outgoingMessage('order', partner, document, { number: order.number, test })];
    const parties = { buyer: { identifiers: [buyer] }, supplier: { identifiers: [supplier] } };
    const sent: EventRequest = {
      ...consequence(happening, intent.event, { data: intent.data, documentId, messages, past: false }),
      target: { process: PURCHASE_ORDER, key: order.number, qualifier: '', test, ...parties },
    };
    const told = needs.map(({ happening: own, quantity }, line) => {
      const due = order.lines[line]?.deliveryDate;
      const data: OrderNews = {
        number: order.number,
        day: dayOf(document.now),
        due,
        ordered: quantity,
        open: quantity,
        shipped: '0',
      };
      return consequence(own, ORDER_WRITTEN, { data, past: false });
    });
    return [...told, sent];
  });
}

/** A position that was just reported is judged by its present thresholds, and given them in the same round. */
export async function replenish(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const reported = latestByCycle(happenings.filter(({ event }) => event.name === REPORT));
  const rules = await rulesFor(
    context.unit.transaction,
    reported.map(({ cycle }) => placeIn(cycle)),
  );
  const renewed = new Map<string, Position>();
  const renewals = reported.flatMap((happening, index) => {
    const [position, rule = {}] = [positionIn(happening.cycle), rules[index]];
    if (isRuleOf(position, rule)) return [];
    renewed.set(happening.cycle.id, withRule(position, rule));
    const request = consequence(happening, SET_THRESHOLDS, { data: rule });
    return { ...request, event: { ...request.event, at: happening.event.at } };
  });

  const needs = latestByCycle(happenings).flatMap((happening) => {
    const { cycle } = happening;
    const position = renewed.get(cycle.id) ?? positionIn(cycle);
    const quantity = planOf(position).order?.toFixed();
    return quantity && cycle.buyerId !== null && cycle.supplierId !== null ? { happening, position, quantity } : [];
  });
  return [...renewals, ...(await writeOrders(byOrder(needs), context))];
}
