import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { office, yearsLater } from '../archive/testing/office';
import { admit } from '../auth/sso';
import { createUser, disableUser, listUsers } from '../auth/users';
import { addNote, assignCycle } from '../operations/cycles';
import { getCycle } from '../queries/cycle';
import { readFeed } from '../queries/feed';
import { search } from '../queries/search';
import { packageRoot } from '../runtime/paths';
import { DAY } from '../time';
import { erase } from './erase';
import { gather } from './export';
import { identify } from './person';
import { applyRetention } from './retention';

const X12 = [
  '1-order-850',
  '2-acknowledgment-997',
  '3-response-855',
  '4-shipment-856',
  '5-invoice-810',
  '6-remittance-820',
];
const example = (name) => readFileSync(join(packageRoot, 'examples/x12', `${name}.edi`), 'utf8');

/** An order from start to end, which a contact placed and a user looked after, and its archived invoice. */
async function story() {
  const site = await office();
  const { services, rows } = site;
  const take = (text) => services.intake.receive({ bytes: Buffer.from(text), actorId: 2 });
  const signed = (name) => example(name).replace(/^(N1\*\w\w\*)[^*~]+/gm, '$1Zoé Marchand');
  for (const name of X12) await take(signed(name));
  await take(signed(X12[0]).replaceAll('PO-1001', 'PO-OPEN').replaceAll('4101', '4199'));
  const contacts = [{ name: 'Zoé Marchand', email: 'zoe@example.com' }, { email: 'desk@example.com' }];
  await rows("update party set profile = $1 where identifier = 'ALDERWORKS'", JSON.stringify({ contacts }));
  await rows("update party set name = 'A company'");
  const user = await createUser(services, { name: 'mlopez', role: 'operator', password: 'a long enough password' });
  const [open] = await rows("select id from cycle where key = 'PO-OPEN'");
  const [invoice] = await rows("select id, key from cycle where process = 'inbound-invoice'");
  await assignCycle(services, user, { cycle: open.id, assignee: 'mlopez' });
  for (const { id } of [open, invoice])
    await addNote(services, user, { cycle: id, note: 'mlopez rang zoe@example.com' });
  for (const step of ['erp ack', 'processed']) await site.report(invoice.key, step);
  await site.run();
  await site.seal();

  /** Found without the product's own list of places. */
  async function tablesWith(pattern) {
    const tables = await rows("select tablename from pg_tables where schemaname = 'public' order by 1");
    const found = [];
    for (const { tablename } of tables) {
      const text = tablename === 'interchange_content' ? "encode(bytes, 'escape')" : 't::text';
      if ((await rows(`select from ${tablename} t where ${text} ~* $1`, pattern)).length > 0) found.push(tablename);
    }
    return found;
  }
  return { ...site, take, signed, open, invoice, tablesWith };
}

test('a person is exported and erased but for what the law keeps, which retention removes in its time', async () => {
  const site = await story();
  const { services, archive, rows, open, invoice, tablesWith } = site;
  const faults = async () => (await site.verify()).faults;
  await expect(identify(services, undefined, ['Marchand'])).rejects.toThrow('too vague');
  const contact = await identify(services, undefined, ['ZOE@example.com']);
  const user = await identify(services, 'MLopez', []);
  expect(JSON.stringify(await gather(services, contact))).toContain('N1*ST*Zoé Marchand');
  const exported = await gather(services, user);
  expect(exported.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['account', 'action', 'event', 'history']));
  expect(JSON.stringify(exported)).not.toMatch(/password_?hash|scrypt/i);

  await rows("insert into party_alias select 'zoe@example.com', min(id), true from party");
  expect((await erase(archive, contact)).kept.map(({ what }) => what).join()).toContain('alias zoe@example.com');
  await rows("delete from party_alias where identifier = 'zoe@example.com'");

  const before = await tablesWith('marchand|zoe@|mlopez');
  const preview = await erase(archive, contact);
  expect(await tablesWith('marchand|zoe@|mlopez')).toEqual(before);
  expect(await erase(archive, contact, 'Asked by Zoé Marchand')).toEqual({ ...preview, applied: true });
  const until = (await site.objects(invoice.key)).at(-1).retain_until.toISOString().slice(0, 10);
  expect(preview.kept).toContainEqual({
    what: `history of inbound-invoice ${invoice.key}`,
    why: 'legal retention',
    until,
  });
  const { kept } = await erase(archive, user, 'Left the company');
  expect(kept.map(({ what }) => what)).toContain(`their name in the archived history of invoice ${invoice.key}`);
  expect(await faults()).toEqual([]);
  expect((await erase(archive, contact)).erased).toEqual({});
  const shown = JSON.stringify(await getCycle(services, open.id));
  expect(shown).toContain('[erased] rang [erased]');
  expect(shown).not.toMatch(/marchand|mlopez/i);
  expect(await tablesWith('desk@example')).toContain('party');
  expect(await site.take(site.signed(X12[0]))).toMatchObject({ documents: [{ reason: 'This file arrived before' }] });

  // What is left of an erased row is still held by the chain.
  const swap = (from, to) =>
    rows('update history set payload = replace(payload, $1, $2) where cycle_id = $3', from, to, open.id);
  await swap(' rang ', ' paid ');
  expect(await faults()).toMatchObject([{ key: 'PO-OPEN', message: expect.stringContaining('altered') }]);
  await swap(' paid ', ' rang ');
  await site.seal();

  const retain = (after, reason?) => applyRetention(archive, { days: 30, reason, now: Date.now() + after * DAY });
  const keys = async () => (await rows('select key from cycle order by 1')).map(({ key }) => key);
  expect(await retain(29, 'Policy')).toMatchObject({ cycles: 0, files: 0 });
  const planned = await retain(31);
  expect(planned).toMatchObject({ cycles: 1, files: 4 });
  expect(planned.kept).toEqual([{ what: `inbound-invoice ${invoice.key}`, why: 'legal retention', until }]);
  expect(await retain(31, 'Policy')).toEqual({ ...planned, applied: true });
  expect(await keys()).toEqual([invoice.key, 'PO-OPEN']);
  // The remittance is a part of the invoice's story too.
  expect((await rows('select type from document order by 1')).map(({ type }) => type)).toEqual(['810', '820', '850']);
  expect(await faults()).toEqual([]);
  expect(await site.verify()).toMatchObject({ erased: 1, removed: 1 });
  expect((await getCycle(services, invoice.id)).state).toBe('Archived');
  expect((await search(services, { q: 'PO-1001' })).items.map(({ key }) => key)).not.toContain('PO-1001');

  yearsLater(11);
  expect((await erase(archive, contact)).kept).toContainEqual({
    what: `history of inbound-invoice ${invoice.key}`,
    why: `its legal retention ended on ${until}: remove it with \`edicycle privacy retention --days N\``,
  });
  expect(await retain(0, 'Policy')).toMatchObject({ cycles: 1, files: 2, kept: [] });
  expect(await keys()).toEqual(['PO-OPEN']);
  expect([...site.files('originals'), ...site.files('histories')]).toEqual([]);
  expect(await tablesWith('marchand|zoe@|mlopez')).toEqual([]);
  expect(await faults()).toEqual([]);
  expect((await readFeed(services, { limit: 100 })).items.map(({ subject }) => subject)).toContain(open.id);
  const actions = await rows(
    "select distinct action from audit where actor_id = 2 and action ~ 'erase|retention' order by 1",
  );
  expect(actions).toEqual([{ action: 'apply retention' }, { action: 'erase person' }]);
});

test('an invoice that never ended is removed with all that waits on it, once the date in its seal has passed', async () => {
  const { services, archive, receive, report, run, seal, rows, settings, verify } = await office();
  await receive('INV-1');
  await report('INV-1', 'erp reject');
  // A rival, which waits for a person.
  await receive('INV-1', { header: ['CUR*SE*EUR'] });
  await services.intake.receive({ bytes: Buffer.from(example(X12[4])), actorId: 2 });
  await run().then(seal);
  const left = async () => {
    const tables = ['cycle', 'interchange', 'hold', 'work_item', 'reference', 'archive_object'];
    const counts = await Promise.all(tables.map(async (table) => (await rows(`select from ${table}`)).length));
    return tables.filter((_, index) => counts[index] > 0);
  };
  const retain = () => applyRetention(archive, { days: 30, reason: 'Policy' });

  settings('archive: { retentionYears: 1 }');
  yearsLater(2);
  expect(await retain()).toMatchObject({ cycles: 0, files: 0, kept: Array(2).fill({ why: 'legal retention' }) });
  expect(await left()).toHaveLength(6);
  yearsLater(9);
  expect(await retain()).toMatchObject({ cycles: 2, files: 3, kept: [] });
  expect(await left()).toEqual([]);
  expect(await verify()).toMatchObject({ faults: [], removed: 5, invoices: { received: 0 } });
});

test('the last admin is not erased', async () => {
  const { services, archive } = await office();
  const addAdmin = (name) => createUser(services, { name, role: 'admin', password: 'a long enough password' });
  await addAdmin('first@example.com');
  const person = await identify(services, 'first@example.com', []);
  for (const reason of [undefined, 'Left']) await expect(erase(archive, person, reason)).rejects.toThrow('last admin');
  await addAdmin('second');
  const asContact = await erase(archive, await identify(services, undefined, ['first@example.com']));
  expect(asContact.kept).toMatchObject([{ why: expect.stringContaining('--user') }]);
  expect(await erase(archive, person, 'Left')).toMatchObject({ erased: { account: 1 }, kept: [] });
});

test('a disabled user of single sign-on stays shut out once erased, and another comes back as somebody new', async () => {
  const { services, archive, rows } = await office();
  const settings = { groupsClaim: 'groups', roles: { admin: [], operator: ['staff'], support: [], manager: [] } };
  const signIn = (sub) => admit(services, settings, { iss: 'https://login.example.com', sub, groups: ['staff'] });
  const eraseUser = async (name) => erase(archive, await identify(services, name, []), 'Left');
  const [barred, welcome] = [await signIn('barred'), await signIn('welcome')];
  await disableUser(services, 'barred');
  for (const name of ['barred', 'welcome', `[erased ${barred.actorId}]`]) await eraseUser(name);
  expect(JSON.stringify(await rows('table account'))).not.toMatch(/barred|welcome|example/);
  expect(await signIn('barred')).toEqual({ refusal: 'Disabled' });
  expect((await signIn('welcome')).actorId).toBeGreaterThan(welcome.actorId);
  expect((await listUsers(services)).filter(({ disabled }) => !disabled)).toMatchObject([{ name: 'welcome' }]);
});
