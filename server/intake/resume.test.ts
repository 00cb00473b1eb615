import { expect, test, vi } from 'vitest';
import { desk } from './testing/desk';
import { order } from './testing/x12';

/** Three commits. */
const ORDERS = 1010;
const largeFile = (prefix) => Buffer.concat(Array.from({ length: ORDERS }, (_, index) => order(`${prefix}-${index}`)));

/** Runs `step` once the first commit of a large file is made, outside any transaction. */
function betweenCommits({ intake }, step) {
  const { claims } = intake;
  const take = claims.take.bind(claims);
  let commits = 0;
  return vi.spyOn(claims, 'take').mockImplementation(async (sha256) => {
    if (++commits === 2) await step();
    return take(sha256);
  });
}

test('a large file is left to the process that reads it, by that process and by any other', async () => {
  const web = await desk();
  const worker = await desk({ databaseUrl: web.services.databaseUrl });
  const { prisma } = web.services;
  const stored = [];
  betweenCommits(web.services, async () => {
    stored.push(await prisma.document.count());
    await worker.services.intake.resume();
    await web.services.intake.resume();
    stored.push(await prisma.document.count());
  });
  const { documents } = await web.receive(largeFile('PO'));
  expect(stored[0]).toBeGreaterThan(0);
  expect(stored[0]).toBeLessThan(ORDERS);
  expect(stored[1]).toBe(stored[0]);
  expect(documents.map(({ status }) => status)).toEqual(Array(ORDERS).fill('applied'));
});

test('files whose reader failed are finished by another process, even behind one that fails again', async () => {
  const web = await desk();
  const worker = await desk({ databaseUrl: web.services.databaseUrl });
  for (const prefix of ['A', 'B']) {
    const cut = betweenCommits(web.services, () => Promise.reject(new Error('Power cut')));
    await expect(web.receive(largeFile(prefix))).rejects.toThrow('Power cut');
    cut.mockRestore();
  }
  const counts = async () =>
    (await web.services.prisma.interchange.findMany({ orderBy: { id: 'asc' } })).map((file) => file.documentCount);

  betweenCommits(worker.services, () => Promise.reject(new Error('Again')));
  await expect(worker.services.intake.resume()).rejects.toThrow('Again');
  expect(await counts()).toEqual([null, ORDERS]);
  await worker.services.intake.resume();
  expect(await counts()).toEqual([ORDERS, ORDERS]);
});
