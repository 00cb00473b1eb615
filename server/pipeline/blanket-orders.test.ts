import { expect, test } from 'vitest';
import { desk } from '../intake/testing/desk';
import { invoice, order, shipment } from '../intake/testing/x12';
import { lockKeys } from '../store/locks';
import { SYSTEM_ACTOR } from '../store/types';

const bolts = (quantity) => [[quantity, 'BOLT', 'EA', '20.00']];
const billing = (number, options = {}) => invoice(`INV-${number}`, 'PO', 2000, { lines: bolts(1), ...options });
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

async function blanketOrder(shipped) {
  const office = await desk({ settings: 'us: { identifiers: [SHOP] }' });
  await office.send(
    order('PO', { lines: bolts(100) }),
    shipment('S-1', { PO: bolts(shipped) }),
    Buffer.concat(NUMBERS.map((number) => billing(number))),
  );
  const waiting = async () =>
    (await office.services.db.query("select key from cycle where state = 'SemanticallyValid' order by key")).rows.map(
      ({ key }) => key,
    );
  return { ...office, waiting };
}

test("an order's event reaches the invoices whose match it changes, and does not wait for the others", async () => {
  const { services, send, waiting, faults } = await blanketOrder(6);
  expect(await waiting()).toEqual(['INV-7', 'INV-8']);
  await services.store.transaction(async (other) => {
    lockKeys(other, ['INV-1', 'INV-6']);
    await other.settled();
    await send(shipment('S-2', { PO: bolts(1) }));
  });
  expect(await waiting()).toEqual(['INV-8']);
  expect(await faults()).toEqual([]);
});

test('an invoice hears that its match is again what it was before the commit', async () => {
  const { services, waiting, cycles } = await blanketOrder(7);
  const [{ id: cycle }] = await cycles('PO');
  const [{ id: document }] = await services.prisma.document.findMany({ where: { number: 'INV-1' } });
  const voiding = (voided) => {
    const event = { name: 'void invoice', at: Date.now(), data: { document, voided, upheld: false } };
    return [{ actorId: SYSTEM_ACTOR, receivedAt: event.at, trusted: true, target: { cycle }, event }];
  };
  expect(await waiting()).toEqual(['INV-8']);
  await services.store.transaction(async (transaction) => {
    const unit = services.store.unitIn(transaction);
    for (const voided of [true, false]) await services.store.applyTo(unit, voiding(voided));
    unit.send();
  });
  const [{ snapshot }] = await services.prisma.cycle.findMany({ where: { key: 'INV-8' } });
  expect(JSON.parse(snapshot).data).toMatchObject({ cleared: true, matches: [{ verdict: 'waiting' }] });
});
