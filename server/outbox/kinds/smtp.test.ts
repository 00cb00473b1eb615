import { expect, test } from 'vitest';
import { numbered, office, US } from '../testing/office';
import { startMailServer } from '../testing/receivers';

const mail = { kind: 'smtp', from: 'edi@shop.example', fromName: 'Shop' };
const contacts = [{ name: 'Ventes, "Est"', email: 'ventes@acme.example' }];
const delivers = { acknowledgments: true, rejections: 'never', reminders: true };

test('an escalation is a readable mail, whatever was typed, through a server that fails part of the time', async () => {
  const inbox = await startMailServer();
  let calls = 0;
  inbox.refuses = () => calls++ % 2 === 0;
  const to = ['ops@shop.example', 'nobody@shop.example'];
  const { dispatch, emit, quiet, list } = await office({
    destinations: { mail: { ...mail, types: 'edi.escalation.*', to } },
  });
  dispatch();
  const key = 'PO-1\r\nBcc: x@shop.example <b>';
  const data = { process: 'purchase-order', key, reason: 'no-855', level: 2, state: 'SENT', supplier: 'ACME' };
  await emit({ type: 'edi.escalation.po.unconfirmed', data });
  await quiet();

  expect(inbox.mails).toMatchObject([{ recipients: ['ops@shop.example'], html: false }]);
  const [{ subject, text, headers }] = inbox.mails;
  expect(subject).toContain('PO-1 Bcc: x@shop.example <b>: the order has not been confirmed');
  expect(text).toContain('Supplier: ACME\nState: SENT\nLevel: 2');
  expect(headers.has('bcc')).toBe(false);
  const [{ attempts, note }] = await list();
  expect(attempts.map(({ error }) => error)).toEqual([expect.stringContaining('451 Try again later'), null]);
  expect(note).toContain('refused nobody@shop.example');
});

test('a document goes to the partner’s contacts as an attachment, byte for byte', async () => {
  const inbox = await startMailServer();
  const { dispatch, emit, quiet } = await office(
    { us: US, destinations: { mail: { ...mail, types: 'edi.outgoing.*', to: 'ops@shop.example' } } },
    { ACME: { contacts, delivers, language: 'fr', destinations: [{ name: 'mail' }] } },
  );
  dispatch();
  const content = "UNB+UNOC:3+Crème'\nUNZ'\n";
  await emit({
    type: 'edi.outgoing.acknowledgment',
    data: { partner: 'ACME', documentType: 'CONTRL', content, charset: 'latin1' },
  });
  await quiet();
  expect(inbox.mails).toMatchObject([{ recipients: ['ventes@acme.example'] }]);
  expect(inbox.mails[0].text).toContain('Veuillez trouver ci-joint notre accusé de réception (CONTRL).');
  expect(inbox.mails[0].attachments[0].content).toEqual(Buffer.from(content, 'latin1'));
});

async function reminded(count, reminders, profile = { contacts }) {
  const inbox = await startMailServer();
  const desk = await office(
    { us: US, destinations: { mail }, deliveries: { attempts: 2, reminders } },
    { ACME: { delivers, language: 'fr', ...profile } },
  );
  const keys = numbered(count);
  const cycles = await desk.tickets(keys, ['open'], Date.now() - 5000);
  await desk.services.store.fireDue(Date.now());
  const data = { process: 'ticket', reason: 'late', level: 1, audience: 'partner', partner: 'ACME' };
  const type = 'edi.escalation.ticket.late';
  await desk.emit(...cycles.map((subject, index) => ({ type, subject, data: { ...data, key: keys[index] } })));
  const listed = () => inbox.mails.map(({ text }) => text.match(/T\d+/g));
  return { ...desk, inbox, listed };
}

test('reminders are grouped and capped, the rest wait a day, and an answered one is withdrawn', async () => {
  const { services, dispatch, tickets, list, statuses, inbox, listed, quiet } = await reminded(7, {
    gather: '0.1s',
    orders: 3,
  });
  await tickets(['T1'], ['finish']);
  dispatch();
  dispatch();
  const tomorrow = ({ nextAttemptAt }) => Date.parse(nextAttemptAt) > Date.now() + 23 * 3_600_000;
  await expect.poll(async () => (await list()).filter(tomorrow).length).toBe(3);
  expect(listed()).toEqual([['T0', 'T2', 'T3']]);
  expect(inbox.mails[0].subject).toBe('Relance de Shop\u00a0: 3 commandes attendent votre réponse');

  await tickets(['T5'], ['finish']);
  await expect.poll(() => statuses({ status: 'withdrawn' })).toHaveLength(2);
  await services.db.query(
    "UPDATE delivery SET due_at = due_at - interval '1d', settled_at = settled_at - interval '1d'",
  );
  await quiet();
  expect(listed()).toEqual([
    ['T0', 'T2', 'T3'],
    ['T4', 'T6'],
  ]);
});

test('a reminder to a partner without contacts fails in plain sight', async () => {
  const { dispatch, quiet, list, inbox } = await reminded(1, { gather: '0.1s' }, {});
  dispatch();
  await quiet();
  const error = 'The profile of ACME has no contact to write to.';
  expect(await list()).toMatchObject([{ status: 'failed', attempts: [{ error }, { error }] }]);
  expect(inbox.mails).toEqual([]);
});
