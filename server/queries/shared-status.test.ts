import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testApi } from '../api/testing/client';
import { chasing } from '../definitions/testing/rules';
import * as cxml from '../documents/cxml/testing/messages';
import { desk, OPERATOR } from '../intake/testing/desk';
import * as x12 from '../intake/testing/x12';
import { addNote, cancelCycle, resolveInvoice } from '../operations';
import { createShareLink, revokeShareLink } from '../operations/share-links';
import { activity, at } from '../processes/vmi/testing/papers';
import { listShareLinks } from './share-links';
import { sharedStatus } from './shared-status';

async function share(services, cycle) {
  const { id, url } = await createShareLink(services, OPERATOR, { cycle, days: 1 });
  const token = url.split('/').at(-1);
  return { id, token, status: (language = 'en') => sharedStatus(services, token, language) };
}

test('a link follows its order until it expires or is revoked, and only its hash is kept', async () => {
  const { services, send, order } = await desk();
  await send(x12.order('PO'));
  const { id: cycle } = await order('PO');
  const [expiring, revoked] = [await share(services, cycle), await share(services, cycle)];
  await send(x12.shipment('S', { PO: [[4, 'BOLT', 'EA']] }));
  await addNote(services, OPERATOR, { cycle, note: 'SECRET note' });
  await cancelCycle(services, OPERATOR, { cycle, reason: 'SECRET reason' });
  const status = await revoked.status('fr');
  expect(status).toMatchObject({
    title: 'Commande PO',
    detail: expect.stringMatching(/^4 expédiés sur /),
    next: { what: 'L’avis d’expédition (856)', overdue: false },
  });
  expect(status.stages.at(-1).words).toBe('Confirmée par le fournisseur');
  expect(JSON.stringify(status)).not.toMatch(new RegExp(`SECRET|annul|${cycle}|${OPERATOR.name}`));

  await revokeShareLink(services, OPERATOR, { cycle, link: revoked.id });
  expect([await revoked.status(), await sharedStatus(services, 'guess', 'en')]).toEqual([undefined, undefined]);
  expect(await expiring.status()).toBeDefined();
  await services.prisma.shareLink.update({ where: { id: expiring.id }, data: { expiresAt: new Date(Date.now() - 1) } });
  expect(await expiring.status()).toBeUndefined();
  expect((await listShareLinks(services, cycle)).items.map(({ status }) => status)).toEqual(['revoked', 'expired']);

  const audits = await services.prisma.audit.findMany({ where: { action: { endsWith: ' link' } }, omit: { id: true } });
  expect(audits.map(({ action }) => action).sort()).toEqual(['revoke link', 'share link', 'share link']);
  expect(JSON.stringify([audits, await services.prisma.shareLink.findMany()])).not.toContain(revoked.token);
});

test('a supplier is told what it must correct, and nothing of our ERP or operators', async () => {
  const { services, send, invoice, report } = await desk();
  const dear = x12.invoice('I', 'PO', 51000, { lines: [[10, 'BOLT', 'EA', '21.00'], x12.LINES[1]] });
  await send(x12.order('PO'), x12.shipment('S', { PO: x12.LINES }), dear);
  const { id: cycle } = await invoice('I');
  const { status } = await share(services, cycle);
  expect(await status('fr')).toMatchObject({
    phase: 'error',
    detail: 'Commande PO, BOLT\u00a0: facturé 21,00 par EA, mais commandé à 20,00 par EA',
    next: { what: 'Une facture corrigée' },
  });

  await resolveInvoice(services, OPERATOR, { cycle, way: 'accept', reason: 'SECRET' });
  await report('I', 'erp reject', { reason: 'SECRET ledger is closed' });
  expect((await invoice('I')).answer).toMatch(/ErpRejected.*SECRET ledger/);
  expect(await status()).toMatchObject({ phase: 'running', detail: null, next: null });
  expect(JSON.stringify(await status())).not.toMatch(/SECRET|erp|accounting system/i);

  await resolveInvoice(services, OPERATOR, { cycle, way: 'reject', reason: 'SECRET fraud' });
  expect(await status()).toMatchObject({ detail: 'Rejected for good' });
  expect(JSON.stringify(await status())).not.toContain('SECRET');
});

test('a link tells neither how much is in stock, nor a visit’s cookie', async () => {
  const { services, send, cycles } = await desk();
  await send(activity(-1, { BOLT: at(7654) }), cxml.setup('COOKIE'), cxml.response());
  await send(cxml.cart('COOKIE', [['PEN', 10, '2.50', 'q1']]));
  const [[position], [visit]] = [await cycles('DC1/BOLT', 'vmi'), await cycles('COOKIE', 'punchout')];
  expect([position.progress, visit.state]).toEqual(['7654 in stock', 'CART_RETURNED']);
  const statusOf = async ({ id }) => (await share(services, id)).status();
  expect([await statusOf(position), await statusOf(visit)]).toMatchObject([
    { title: 'Stock position DC1/BOLT', detail: null },
    { title: 'PunchOut visit', detail: null, amount: '25.00' },
  ]);
});

test('a state that a migration renames stays one stage, with its first date', async () => {
  const timers = ['7d -> remind(late)'];
  const { services, post } = await testApi({ processes: { loan: chasing(timers) } });
  const since = new Date(Date.now() - 3_600_000).toISOString();
  const { body } = await post('/events', { id: '1', process: 'loan', key: 'L', event: 'ask', at: since });
  writeFileSync(join(services.dataDir, 'processes/loan.yaml'), chasing(timers, 'PENDING'));
  await services.definitions.load();
  await post('/processes/loan/migrations', { states: { WAITING: 'PENDING' }, reason: 'A better name' });
  expect((await (await share(services, body.cycle)).status()).stages).toEqual([
    { words: 'NEW', since },
    { words: 'PENDING', since },
  ]);
});
