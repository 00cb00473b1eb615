import { randomUUID } from 'node:crypto';
import * as x12 from '../../intake/testing/x12';
import { COMMAND_LINE_ACTOR } from '../../store/types';

const party = (identifier) => (identifier ? { identifiers: [identifier] } : undefined);

/** Applies events to one order, and gives the last result. */
export async function play(services, key, names = ['send 850'], options = {}) {
  const {
    process = 'purchase-order',
    buyer = 'SHOP',
    supplier = 'ACME',
    test = false,
    at = Date.now(),
    data,
  } = options;
  const target = { process, key, test, buyer: party(buyer), supplier: party(supplier) };
  const results = await services.store.submit(
    names.map((name) => ({
      id: randomUUID(),
      actorId: COMMAND_LINE_ACTOR,
      receivedAt: Date.now(),
      target,
      event: { name, at, data },
    })),
  );
  return results.at(-1);
}

export const receive = (services, text, name?) =>
  services.intake.receive({ bytes: Buffer.from(text), actorId: COMMAND_LINE_ACTOR, name });

// One line of ten bolts, as text, so that `+` makes one file of several documents.
const bolts = (quantity = 10) => [[quantity, 'BOLT', 'EA', '5.00']];

export const order = (number, { quantity = 10, ...options } = {}) =>
  String(x12.order(number, { lines: bolts(quantity), date: '20260105', ...options }));

export const shipment = (number, orders, { quantity = 10 } = {}) =>
  String(x12.shipment(number, Object.fromEntries(orders.map((each) => [each, bolts(quantity)]))));

export const invoice = (number, cited, options = {}) =>
  String(x12.invoice(number, cited, 5000, { lines: bolts(), ...options }));

/** Follows `next` to the end. */
export async function allPages(read) {
  const items = [];
  let after: string | undefined;
  do {
    const page = await read(after);
    items.push(...page.items);
    after = page.next;
  } while (after);
  return items;
}

export const TICKET = `states:
  - OPEN
  - SENT
  - DONE
transitions:
  OPEN -> SENT: on send
  SENT -> DONE: on finish
timers:
  SENT timeout 1d -> escalate(slow)
`;
