import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { office, US } from '../testing/office';

async function send(partner, content) {
  const settings = {
    us: US,
    destinations: { as2: { kind: 'folder', path: 'out/{partner}' } },
    deliveries: { attempts: 1 },
  };
  const { services, dispatch, emit, quiet, list } = await office(settings, {
    [partner]: { destinations: [{ name: 'as2' }] },
  });
  const folder = join(services.dataDir, 'out', 'ACME');
  mkdirSync(folder, { recursive: true });
  dispatch();
  await emit({
    type: 'edi.outgoing.resend',
    data: { partner, content, documentType: 'ORDERS', charset: 'iso-8859-1' },
  });
  await quiet();
  const [delivery] = await list();
  return { folder, delivery, files: readdirSync(folder, { recursive: true }).filter((name) => name !== '.edicycle') };
}

test('a document is written in its character set, and no draft is left', async () => {
  const { folder, delivery, files } = await send('ACME', "FTX+Crème'");
  expect(files).toEqual([`ORDERS_${delivery.event}.edi`]);
  expect(readFileSync(join(folder, files[0]))).toEqual(Buffer.from("FTX+Crème'", 'latin1'));
});

test.each([
  ['ACME', "FTX+5 Ω'", /iso-8859-1 cannot carry/],
  ['OTHER', "FTX'", /There is no folder .*OTHER/],
  ['../out/ACME', "FTX'", /cannot be a folder's name/],
])('for %s, %s fails and writes nothing', async (partner, content, error) => {
  const { delivery, files } = await send(partner, content);
  expect(delivery).toMatchObject({ status: 'failed', attempts: [{ error: expect.stringMatching(error) }] });
  expect(files).toEqual([]);
});
