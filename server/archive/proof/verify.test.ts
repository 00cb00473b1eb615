import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addNote } from '../../operations/cycles';
import { addAliases } from '../../partners/aliases';
import { erase } from '../../privacy/erase';
import { eraseFromHistory } from '../../privacy/erase-history';
import { applyRetention } from '../../privacy/retention';
import { inTransaction } from '../../store/transaction';
import { DAY } from '../../time';
import { Erasures } from '../erasures';
import { brokenChain, loadInvoiceCycles } from '../histories';
import { writeRecord } from '../records';
import { edit, office, readJson, yearsLater } from '../testing/office';

/** INV-1 and INV-2 are archived, INV-3 is in progress, and all is sealed. */
async function sealed() {
  const place = await office();
  await place.process('INV-1');
  await place.process('INV-2');
  await place.receive('INV-3');
  await place.run().then(place.seal);
  /** What the command says, as text and as JSON. */
  async function accused() {
    const [text, json] = await Promise.all([place.cli('verify'), place.cli('verify', '--json')]);
    const { ok, faults } = JSON.parse(json.stdout);
    expect([text.status, json.status, ok]).toEqual([1, 1, false]);
    const keys = [...new Set(faults.flatMap(({ key }) => key ?? []))];
    for (const key of keys) expect(text.stdout).toContain(key);
    return { keys, faults, text: text.stdout };
  }
  return { ...place, accused };
}

test('a true installation passes, and its invoices add up', async () => {
  const { cli } = await sealed();
  const { status, stdout } = await cli('verify');
  expect([status, stdout]).toEqual([0, expect.stringContaining('3 received = 2 archived + 1 in progress.')]);
});

test('an altered history row is named', async () => {
  const { rows, cycle, accused } = await sealed();
  const { id } = await cycle('INV-2');
  await rows("update history set at = at - interval '1 day' where cycle_id = $1 and seq = 2", id);
  expect((await accused()).faults).toEqual([
    { key: 'INV-2', cycle: id, seq: 2, message: expect.stringContaining('altered') },
  ]);
});

test('a removed last row is named', async () => {
  const { rows, cycle, accused } = await sealed();
  const { id, seq } = await cycle('INV-1');
  await rows('delete from history where cycle_id = $1 and seq = $2', id, seq);
  const { keys, text } = await accused();
  expect([keys, text]).toEqual([['INV-1'], expect.stringContaining(`entry ${seq}: This history row is missing`)]);
});

test('a removed last row is named by the seal alone, when the cycle is rewritten to match', async () => {
  const { rows, cycle, report, seal, rehash, accused } = await sealed();
  // A refused step emits nothing and moves nothing, so no other trace of it is left.
  expect((await report('INV-3', 'archived')).status).toBe('rejected');
  await seal();
  const { id, seq } = await cycle('INV-3');
  await rows('delete from history where cycle_id = $1 and seq = $2', id, seq);
  await rehash('INV-3');
  expect((await accused()).faults).toMatchObject([{ key: 'INV-3', seq, message: expect.stringContaining('seal 2') }]);
});

test('a history rewritten with new hashes is named, even after later events and seals, and without their records', async () => {
  const { rows, cycle, report, seal, rehash, accused } = await sealed();
  await rows('update history set actor_id = 7 where cycle_id = $1', (await cycle('INV-3')).id);
  await rehash('INV-3');
  await rows('delete from archive_seal');
  await report('INV-3', 'erp ack');
  await seal();
  expect((await accused()).faults).toMatchObject([{ key: 'INV-3', object: 'seals/0000000001.json' }]);
});

const forger = { text: (stored) => stored.replace('Do not pay', 'Pay at once') };
const rewrite = (services, records, id) =>
  inTransaction(services.db, (transaction) => eraseFromHistory(services, records, transaction, id, forger, true));

test("an invoice's sealed history that was rewritten as an erasure is named, even if that is on record", async () => {
  const { services, archive, cycle, seal, verify } = await sealed();
  const { id } = await cycle('INV-1');
  await addNote(services, { actorId: 2, role: 'admin' }, { cycle: id, note: 'Do not pay' });
  await seal();
  await rewrite(services, new Erasures(archive.vaults), id);
  expect(await verify()).toMatchObject({
    erased: 1,
    faults: [{ key: 'INV-1', message: expect.stringContaining('never erased') }],
  });
  // The archiver and the check of an export go by this.
  expect(brokenChain((await loadInvoiceCycles(services.db, [id]))[0])[1]).toContain('never erased');
});

async function sealedOrder() {
  const place = await office();
  const { cycle } = await place.send({ process: 'purchase-order', key: 'PO-1', test: false }, 'send 850');
  await addNote(place.services, { actorId: 2, role: 'admin' }, { cycle, note: 'Do not pay, says zoe@example.com' });
  await place.seal();
  return { ...place, id: cycle };
}

test("an order's history that was rewritten as an erasure is named, and no true erasure vouches for it", async () => {
  const { services, archive, id, rows, verify } = await sealedOrder();
  await rewrite(services, { unrecorded: async () => {}, record: async () => {} }, id);
  const named = { faults: [{ key: 'PO-1', seq: 2, message: expect.stringContaining('no record') }] };
  expect(await verify()).toMatchObject(named);
  const { kept } = await erase(archive, { terms: ['zoe@example.com'] }, 'Asked');
  expect(kept).toMatchObject([{ why: expect.stringContaining('fault') }]);
  expect(await verify()).toMatchObject(named);

  // Nor may the database say where to look for records.
  await rows(`insert into archive_bucket values ('s3://theirs', '{"bucket":"theirs"}')`);
  expect((await archive.vaults.trusted()).map(({ id }) => id)).toEqual(['folder']);
});

test('an erasure verifies while it runs, and after a crash on either side of its record', async () => {
  const { services, archive, id, verify } = await sealedOrder();
  const records = new Erasures(archive.vaults);
  const record = records.record.bind(records);
  const crash = () => Promise.reject(new Error('Crashed'));
  const untouched = async () => expect(await verify()).toMatchObject({ faults: [], erased: 0 });
  for (const attempt of [
    crash,
    (...args) =>
      record(...args)
        .then(untouched)
        .then(crash),
  ]) {
    records.record = attempt;
    await expect(rewrite(services, records, id)).rejects.toThrow('Crashed');
    await untouched();
  }
  records.record = record;
  await rewrite(services, records, id);
  expect(await verify()).toMatchObject({ faults: [], erased: 1 });
});

test('a record of removal excuses no invoice before the date in its seal, whatever it or the database says', async () => {
  const { archive, rows, cycle, verify } = await sealed();
  const accused = async () => [...new Set((await verify()).faults.map(({ key }) => key))].sort();
  await rows("update archive_object set retain_until = '2000-01-01' where key = 'INV-2' and seq = 0");
  expect(await accused()).toEqual(['INV-2']);

  // By a clock that is far ahead, so that the database is left as a true removal leaves it.
  const subjects = (await rows('select id from cycle union select id from interchange')).map(({ id }) => id);
  await applyRetention(archive, { days: 1, reason: 'Too early', now: Date.now() + 11 * 366 * DAY });
  expect([await cycle('INV-3'), await accused()]).toEqual([undefined, ['INV-1', 'INV-2', 'INV-3']]);
  yearsLater(11);
  expect(await accused()).toHaveLength(3);
  await writeRecord(archive.vaults, 'removals', { format: 'edicycle-removal/1', removedAt: '2999-01-01', subjects });
  expect(await accused()).toEqual([]);
  yearsLater(-2);
  expect(await verify()).toMatchObject({ ok: false, removed: 0 });
});

test.each([0, 1])('a removed archived file is named, and so is an altered one (%i)', async (index) => {
  const { root, objects, accused } = await sealed();
  const [removed, altered] = [(await objects('INV-1'))[index].name, (await objects('INV-2'))[index].name];
  rmSync(join(root, removed));
  edit(join(root, altered), (text) => text.replace('INV-2', 'INV-9'));
  const { keys, text } = await accused();
  expect(keys.sort()).toEqual(['INV-1', 'INV-2']);
  expect(text).toContain(`${removed} is missing`);
  expect(text).toContain(`${altered} was altered`);
});

test('an invoice wiped from every table and from the folder is named by the seal', async () => {
  const { rows, cycle, root, objects, accused } = await sealed();
  const { id } = await cycle('INV-1');
  for (const { name } of await objects('INV-1')) rmSync(join(root, name));
  await rows(`delete from cycle where id = '${id}'; delete from history where cycle_id = '${id}';
    delete from reference where cycle_id = '${id}'; delete from archive_object where key = 'INV-1';
    delete from document where number = 'INV-1'; update state_count set count = count - 1 where state = 'Archived'`);
  const { keys, faults } = await accused();
  expect(keys).toEqual(['INV-1']);
  expect(faults.map(({ message }) => message)).toEqual(Array(3).fill(expect.stringContaining('seal 1')));
});

test('a cycle deleted before any seal is named, and missed in the count', async () => {
  const { receive, cycle, rows, verify } = await office();
  await receive('INV-1');
  const { id } = await cycle('INV-1');
  await rows(`delete from cycle where id = '${id}'; delete from history where cycle_id = '${id}'`);
  const { faults, invoices } = await verify();
  expect(faults[0]).toMatchObject({ key: 'INV-1', message: 'The cycle is gone from the database' });
  expect(invoices).toEqual({ received: 1, archived: 0, inProgress: 0, escaped: 1 });
});

test('an invoice that went round the archive is named', async () => {
  const { process, report, rows, verify } = await office();
  await process('INV-1');
  await report('INV-1', 'archived');
  expect(await verify()).toMatchObject({ ok: true, pending: { originals: 1, histories: 1 } });
  await rows('delete from archive_queue');
  expect(await verify()).toMatchObject({
    invoices: { received: 1, escaped: 1 },
    faults: [
      { key: 'INV-1', message: 'It is Archived, and its history is not in the archive' },
      { key: 'INV-1', message: 'It was received, and its original is not in the archive' },
    ],
  });
});

test('a long wait is a fault only beside a live worker', async () => {
  const { receive, rows, verify } = await office();
  await receive('INV-1');
  await rows("update archive_queue set since = now() - interval '1 hour'");
  expect((await verify()).faults).toEqual([]);
  await rows("insert into heartbeat values ('worker', now() + interval '1 hour')");
  expect((await verify()).faults).toMatchObject([{ key: 'INV-1', message: expect.stringContaining('too long') }]);
});

test('an original altered in the database is named, even with its digest rewritten', async () => {
  const { rows, verify } = await sealed();
  await rows(
    "update interchange_content set bytes = 'x' from interchange where id = interchange_id and name = 'INV-3.edi'",
  );
  expect((await verify()).faults).toMatchObject([{ key: 'INV-3', message: expect.stringContaining('INV-3.edi') }]);
  await rows("update interchange set sha256 = encode(sha256('x'), 'hex') where name = 'INV-3.edi'");
  expect((await verify()).faults).toMatchObject([
    { key: 'INV-3', message: expect.stringContaining('no longer holds') },
  ]);
});

test.each([
  ['total', `model = replace(model, '"500.00"', '"5.00"')`],
  ['currency', `model = (model::jsonb || '{"currency":"JPY"}')::text`],
  ['number', `model = replace(model, '"number":"INV-', '"number":"X-')`],
  ['number', `number = 'X'`],
  ['cannot be read', `model = 'x'`],
  ['gone', 'id = gen_random_uuid()'],
])("an edit to an invoice's stored document is named, archived or not: %s", async (word, change) => {
  const { rows, verify } = await sealed();
  await rows(`update document set ${change} where number in ('INV-1', 'INV-3')`);
  const { faults } = await verify();
  expect(faults.map(({ key }) => key).sort()).toEqual(['INV-1', 'INV-3']);
  for (const { message } of faults) expect(message).toContain(word);
});

test('corrections, copies, rivals and invoices without a number are no fault, nor is a richer model', async () => {
  const { receive, rows, verify } = await sealed();
  await receive('INV-3', { purpose: '05', header: ['CUR*SE*EUR'] });
  await receive('INV-2');
  await receive('INV-1', { header: ['CUR*SE*EUR'] });
  await receive('');
  await rows(`update document set model = (model::jsonb || '{"note":"new"}')::text`);
  expect((await verify()).faults).toEqual([]);
});

async function twoSuppliers() {
  const place = await sealed();
  await place.process('INV-4', { from: 'OTHER' });
  await place.run().then(place.seal);
  return { ...place, other: (await place.cycle('INV-4')).supplier_id };
}

test.each(['supplier', 'buyer'])('an archived invoice that was moved to another %s is named', async (side) => {
  const { rows, other, verify } = await twoSuppliers();
  await rows(`update cycle set ${side}_id = $1 where key = 'INV-1'`, other);
  expect((await verify()).faults).toMatchObject([
    { key: 'INV-1', message: expect.stringMatching(`^Its ${side} is OTHER in the database, and (ACME|SHOP) in`) },
  ]);
});

test('a party that was merged, renamed or stripped of an alias is no fault', async () => {
  const { services, rows, cycle, other, receive, verify } = await twoSuppliers();
  await inTransaction(services.db, (transaction) => addAliases(transaction, services.store, other, ['ACME']));
  expect([(await cycle('INV-1')).supplier_id, (await verify()).faults]).toEqual([other, []]);
  await rows("update party set identifier = 'NEW', name = 'New' where id = $1", other);
  await rows("delete from party_alias where identifier = 'ACME'");
  await receive('INV-5');
  expect((await verify()).faults).toEqual([]);
});

test('nor is a party that was learnt after the history was archived', async () => {
  const { send, rows, run, state, other, verify } = await twoSuppliers();
  const target = { process: 'inbound-invoice', key: 'INV-9', test: false };
  const steps = ['receive', 'syntactic ok', 'semantic ok', 'business ok', 'enriched', 'routed', 'erp ack', 'processed'];
  for (const step of steps) await send(target, step);
  await run();
  await rows("update cycle set supplier_id = $1 where key = 'INV-9'", other);
  expect([await state('INV-9'), (await verify()).faults]).toEqual(['Archived', []]);
});

test('an actor of archived histories that was given another name is named, once', async () => {
  const { rows, verify } = await sealed();
  await rows("update actor set name = 'someone-else' where name = 'command line'");
  expect((await verify()).faults).toMatchObject([
    { seq: 1, message: expect.stringContaining('is someone-else in the database, and command line in') },
  ]);
});

test.each([1, 2, 3])('seal %i of 3 is named when it is altered, and when it is removed', async (number) => {
  const { report, seal, files, verify } = await sealed();
  for (const step of ['erp ack', 'processed']) await report('INV-3', step).then(seal);
  const [file, object] = [files('seals')[number - 1], `seals/000000000${number}.json`];
  edit(file, (text) => text.replace('"sealedAt":"2', '"sealedAt":"1'));
  expect(new Set((await verify()).faults.map((fault) => fault.object))).toEqual(new Set([object]));
  rmSync(file);
  expect((await verify()).faults).toEqual([{ object, message: `${object} is missing` }]);
});

test('whenever seals are made, they end with the head of every cycle but test ones, and none is made for nothing', async () => {
  const { send, seal, rows, files } = await sealed();
  const steps = fc.array(fc.tuple(fc.nat(3), fc.constantFrom('send 850', 'receive 855', 'receive 810', 'seal')));
  let round = 0;
  const property = fc.asyncProperty(steps, async (story) => {
    round++;
    for (const [order, step] of story) {
      await (step === 'seal'
        ? seal()
        : send({ process: 'purchase-order', key: `${round}-${order}`, test: order === 0 }, step));
    }
    await seal();
    const heads = files('seals').flatMap((file) => readJson(file).heads);
    const current = await rows("select id, encode(head, 'hex') as head from cycle where not test");
    expect(new Map(heads.map(({ cycle, hash }) => [cycle, hash]))).toEqual(
      new Map(current.map(({ id, head }) => [id, head])),
    );
    expect(await seal()).toEqual([]);
  });
  await fc.assert(property, { seed: 3, numRuns: 20 });
});

test('more changes than one seal takes make several, with each cycle in one of them', async () => {
  const { services, seal, files } = await office();
  const events = (name, count) =>
    Array.from({ length: count }, (_, number) => ({
      actorId: 2,
      receivedAt: Date.now(),
      target: { process: 'purchase-order', key: `PO-${number}`, test: false },
      event: { name, at: Date.now() },
    }));
  await services.store.submit(events('create', 22_000));
  await services.store.submit(events('send 850', 100));
  expect(await seal()).toHaveLength(2);
  const heads = files('seals').flatMap((file) => readJson(file).heads);
  expect([heads.length, new Set(heads.map(({ key }) => key)).size]).toEqual([22_000, 22_000]);
  expect(heads.filter(({ seq }) => seq === 2)).toHaveLength(100);
});
