import fc from 'fast-check';
import { expect, test } from 'vitest';
import { desk } from '../intake/testing/desk';
import { invoice, order, response } from '../intake/testing/x12';
import { listInbox } from './inbox';
import { likenessOf, nearTerms } from './near-numbers';

test('the inbox lists all that needs a person, oldest first and by pages, with its decisions', async () => {
  const { services, send, receive } = await desk();
  await send(response('PO-9'), order('PO-1'), order('PO-1', { date: '20261202' }), order('PO-2', { count: 99 }));
  await receive(Buffer.from('eggs, milk'), { name: 'list.txt' });
  await services.store.submit([
    {
      id: 'e-1',
      actorId: 1,
      receivedAt: Date.now(),
      target: { process: 'purchase-order', key: 'PO-7', test: false },
      event: { name: 'receive 856', at: Date.now() },
    },
  ]);
  await send(invoice('I-1', 'THEIRS', 50000, { from: 'STRANGER' }));

  const first = await listInbox(services, { limit: 3 });
  const second = await listInbox(services, { limit: 3, after: first.next });
  expect(second.next).toBeNull();
  expect([...first.items, ...second.items].map(({ name, status, decisions }) => [name, status, ...decisions])).toEqual([
    ['855 PO-9', 'held', 'attach', 'dismiss'],
    ['850 PO-1', 'conflicting', 'accept', 'dismiss'],
    ['850 PO-2', 'rejected', 'accept', 'dismiss'],
    ['list.txt', 'unreadable', 'dismiss'],
    ['receive 856 for PO-7', 'held', 'attach', 'dismiss'],
  ]);
});

test('a rejected document leaves the inbox when its correction applies, and not for an earlier one', async () => {
  const { services, send } = await desk();
  await send(order('PO-1', { count: 99 }), order('PO-1'), order('PO-2'), order('PO-2', { count: 99 }));
  expect((await listInbox(services)).items.map(({ name }) => name)).toEqual(['850 PO-2']);
});

test('each kind of mistake suggests its order first, and says which it is', async () => {
  const { services, send } = await desk();
  await send(
    ...['4500123', '4500133', '99500133', '000778', 'AB-55/1', 'PO-98765', 'REV-1', 'ALIAS-1'].map((key) => order(key)),
    order('BLANKET', { release: '2' }),
    order('4500139', { to: 'RIVAL' }),
    order('4500131', { test: true }),
  );
  const expected = [
    [response('4500132'), '4500123', 'transposed'],
    [response('4500733'), '4500133', 'typo'],
    [response('450O133'), '4500133', 'typo'],
    [response('778'), '000778', 'leading-zeros'],
    [response('ab551'), 'AB-55/1', 'punctuation'],
    [response('98765'), 'PO-98765', 'prefix'],
    [response('500133'), '99500133', 'prefix'],
    [response('REV-1', { from: 'SHOP', to: 'ACME' }), 'REV-1', 'parties-not-reversed'],
    [response('ALIAS-1', { from: 'ACME-WEST' }), 'ALIAS-1', 'unknown-alias'],
    [order('BLANKET', { release: '3', purpose: '01' }), 'BLANKET', 'release'],
  ];
  await send(...expected.map(([file]) => file));
  const found = (await listInbox(services)).items.map(({ waiting }) => waiting[0].suggestions);
  expect(found.map(([{ key, cause }]) => [key, cause])).toEqual(expected.map(([, ...rest]) => rest));
  expect(found[0].map(({ key }) => key)).toEqual(['4500123', '4500133']);
});

test('a number with one digit added, lost, changed or swapped is looked up, and recognised', () => {
  const numbers = fc.stringMatching(/^[A-Z]{0,2}[0-9]{4,10}$/);
  const property = fc.property(numbers, fc.nat(), fc.nat(9), (number, place, digit) => {
    const at = number.length - 2 - (place % 3);
    const [before, a, b, after] = [number.slice(0, at), number[at], number[at + 1], number.slice(at + 2)];
    for (const middle of [`${b}${a}`, `${a}`, `${a}${digit}${b}`, `${digit}${b}`]) {
      expect(nearTerms(before + middle + after)).toContain(number);
      expect(likenessOf(before + middle + after, number)).toBeDefined();
    }
  });
  fc.assert(property, { seed: 4, numRuns: 50 });
  expect(likenessOf('4500123', '4500456')).toBeUndefined();
});
