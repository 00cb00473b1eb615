import { expect, test } from 'vitest';
import { desk, OPERATOR, statesOf } from '../intake/testing/desk';
import { invoice, LINES, order, shipment, x12 } from '../intake/testing/x12';
import { resolveInvoice } from '../operations';

const shipped = (key) => [order(key), shipment(`S${key}`, { [key]: LINES })];
const GOODS = ['IT1*1*10*EA*20.00**VP*BOLT', 'IT1*2*4*EA*75.00**VP*NUT'];
/** 500.00 of goods, and a charge on the whole, on a line, or as a line. */
function charged(key, cents, where) {
  const [charge, total] = [`SAC*C*D240***${cents}`, `TDS*${50_000 + cents}`];
  const rest = {
    whole: [total, charge],
    line: [charge, total],
    item: [`IT1*3*1*EA*${cents / 100}**VP*FREIGHT`, total],
  };
  return x12(810, [`BIG*20261206*${key}**${key}`, ...GOODS, ...rest[where]]);
}

test('charges are bounded by the goods wherever they stand, and a profile names the lines that are charges', async () => {
  const { send, invoice: bill, order: placed, setProfile } = await desk();
  async function outcome(key, cents, where) {
    await send(...shipped(key), charged(key, cents, where));
    const { state, findings } = await bill(key);
    return findings[0]?.code ?? state;
  }
  expect([await outcome('A', 12_500, 'whole'), await outcome('B', 900_000, 'whole')]).toEqual(['Routed', 'charges']);
  expect([await outcome('C', 2000, 'line'), await outcome('D', 900_000, 'line')]).toEqual(['Routed', 'charges']);
  expect((await bill('B')).progress).toContain('9000.00 of charges on 500.00 of goods, where 25% is allowed');
  expect(await outcome('E', 4000, 'item')).toBe('unordered-item');

  await setProfile('ACME', { chargeItems: ['freight'], tolerances: { charges: '10' } });
  expect([(await bill('E')).state, (await placed('E')).state]).toEqual(['Routed', 'INVOICED']);
  expect(await outcome('F', 6000, 'item')).toBe('charges');
});

test('a rejected invoice never makes its order invoiced, and a retry that fails alike is not answered again', async () => {
  const { send, invoice: bill, order: placed, feed, services, faults } = await desk();
  await send(...shipped('PO'), invoice('I', 'PO', 51_000, { lines: [[10, 'BOLT', 'EA', '21.00'], LINES[1]] }));
  const resolve = async (way) =>
    resolveInvoice(services, OPERATOR, { cycle: (await bill('I')).id, way, reason: 'Seen' });
  await resolve('retry');
  await resolve('retry');
  expect(await feed({ type: 'edi.outgoing.rejection' })).toHaveLength(1);
  expect(statesOf(await placed('PO'))).toEqual(['INITIATED', 'SENT', 'CONFIRMED', 'SHIPPED']);
  await resolve('accept');
  expect([(await placed('PO')).state, await faults()]).toEqual(['INVOICED', []]);
});
