import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listDocuments } from '../queries/documents';
import { column, desk, openReasons, permutations, statesOf } from './testing/desk';
import { change, fullCycle, invoice, LINES, order, receipt, remittance, response, shipment, x12 } from './testing/x12';

const SETTLED = { invoiced: '500.00', paid: '500.00', discount: '0.00', deducted: '0.00', balance: '0.00' };

test('all 120 arrival orders of the five documents end CLOSED with the same totals', async () => {
  const { send, order: cycleOf, services, faults } = await desk();
  const orders = permutations([0, 1, 2, 3, 4]);
  expect(orders).toHaveLength(120);
  await Promise.all(
    orders.map((arrival) => {
      const files = fullCycle(`PO-${arrival.join('')}`);
      return send(...arrival.map((index) => files[index]));
    }),
  );
  for (const arrival of orders) {
    const cycle = await cycleOf(`PO-${arrival.join('')}`);
    expect(cycle, arrival.join()).toMatchObject({ state: 'CLOSED', totals: SETTLED, next: null, escalations: [] });
    expect(statesOf(cycle)).toEqual(['INITIATED', 'SENT', 'CONFIRMED', 'SHIPPED', 'INVOICED', 'PAID', 'CLOSED']);
    expect(cycle.documents.map(({ status }) => status)).toEqual(Array(5).fill('applied'));
  }
  expect((await listDocuments(services, { status: 'held' })).items).toEqual([]);
  expect(await faults()).toEqual([]);
});

/** Two orders with a change, part shipments, a shared invoice, a credit note and instalments. Each is made anew. */
const tangledTrade = (id, control) => {
  const [a, b] = [`A${id}`, `B${id}`];
  const shared = ['IT1*1*12*EA*20**VP*BOLT', `REF*PO*${a}`, 'IT1*2*3*EA*33.33**VP*WASHER', `REF*PO*${b}`];
  return [
    () => order(a, { control }),
    () => receipt('PO', control, 'A'),
    () => order(b, { lines: [[3, 'WASHER', 'EA', '33.33']] }),
    () => response(a),
    () => change(a, { body: ['POC*1*QI*12*12*EA*20**VP*BOLT'] }),
    () => shipment(`S1${id}`, { [a]: [[4, 'BOLT']], [b]: [[3, 'WASHER']] }),
    () => shipment(`S2${id}`, { [a]: [[8, 'BOLT'], LINES[1]] }),
    () => x12(810, [`BIG*20261206*I1${id}`, ...shared, 'TDS*36719', 'TXI*ST*27.20']),
    () => invoice(`I2${id}`, a, 30000, { lines: [LINES[1]] }),
    () => invoice(`C1${id}`, '', 2500, { lines: [], type: 'CR', header: [`REF*OI*I2${id}`] }),
    () => remittance(`R1${id}`, '100.00', [`RMR*IV*I1${id}**100.00`]),
    () => remittance(`R2${id}`, '536.69', [`RMR*IV*I1${id}**267.19`, `RMR*IV*I2${id}**269.50*275.00*5.50`]),
  ];
};

test('any order, duplication and batching of the same documents give the same result, which a replay confirms', async () => {
  const { receive, order: cycleOf, services, faults } = await desk();
  const indexes = tangledTrade(0, 0).map((_, index) => index);
  const arrivals = fc
    .array(fc.constantFrom(...indexes), { maxLength: 6 })
    .chain((repeats) => fc.shuffledSubarray([...indexes, ...repeats], { minLength: indexes.length + repeats.length }))
    .chain((arrival) =>
      fc.tuple(
        ...arrival.map((index) =>
          fc.tuple(fc.constant(index), fc.constantFrom('alone', 'with the next', 'at once'), fc.boolean()),
        ),
      ),
    );

  let run = 0;
  await fc.assert(
    fc.asyncProperty(arrivals, async (arrival) => {
      const id = ++run;
      const makers = tangledTrade(id, 500_000 + id);
      const made = makers.map((make) => make());
      let [file, inFlight] = [[], []];
      for (const [index, how, newEnvelope] of arrival) {
        file.push(newEnvelope ? makers[index]() : made[index]);
        if (how === 'with the next') continue;
        inFlight.push(receive(Buffer.concat(file)));
        file = [];
        if (how === 'alone') await Promise.all(inFlight);
      }
      await Promise.all([...inFlight, file.length > 0 && receive(Buffer.concat(file))]);

      const [a, b] = [await cycleOf(`A${id}`), await cycleOf(`B${id}`)];
      expect(a).toMatchObject({
        state: 'CLOSED',
        totals: { invoiced: '534.20', paid: '528.70', discount: '5.50', balance: '0.00' },
      });
      expect(b).toMatchObject({ state: 'CLOSED', totals: { invoiced: '107.99', paid: '107.99', balance: '0.00' } });
      for (const name of ['ordered', 'shipped', 'invoiced']) expect(column(a, name)).toEqual(['12', '4']);
      expect([...openReasons(a), ...openReasons(b)]).toEqual([]);
      expect((await listDocuments(services, { status: 'held' })).items).toEqual([]);
    }),
    { seed: 850, numRuns: 60, endOnFailure: true },
  );
  expect(await faults()).toEqual([]);
});

test('a last payment and a credit note that arrive together are both kept, and the overpayment is raised', async () => {
  const { send, receive, order: cycleOf } = await desk();
  const keys = Array.from({ length: 200 }, (_, index) => `RACE-${index}`);
  await Promise.all(
    keys.map(async (key, index) => {
      const files = fullCycle(key);
      const pair = [files.pop(), invoice(`C-${key}`, key, 2500, { lines: [], type: 'CR' })];
      await send(Buffer.concat(files));
      await Promise.all((index % 2 ? pair : pair.reverse()).map((bytes) => receive(bytes)));
    }),
  );
  for (const key of keys) {
    const cycle = await cycleOf(key);
    expect(cycle).toMatchObject({ state: 'CLOSED', totals: { balance: '-25.00' } });
    expect([cycle.documents.length, ...openReasons(cycle)]).toEqual([6, 'overpaid']);
  }
});
