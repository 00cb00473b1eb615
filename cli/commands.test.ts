import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { principalOfToken } from '../server/auth/tokens';
import { signIn } from '../server/auth/users';
import { receipt } from '../server/intake/testing/x12';
import { invoice, order, play, receive, shipment, TICKET } from '../server/queries/testing/traffic';
import { runCli, tempFolder, testServices } from '../server/runtime/testing';

function folderOf(files) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function installation() {
  const services = await testServices();
  const run = (args, input?) =>
    runCli([...args, '--data', services.dataDir], { env: { DATABASE_URL: services.databaseUrl }, input });
  return { services, run };
}

test('partners export --json prints one JSON value', async () => {
  const { run } = await installation();
  await run(['partners', 'import', '-'], '[{"identifier": "ACME"}]');
  const { status, stdout } = await run(['partners', 'export', '--json']);
  expect([status, JSON.stringify(JSON.parse(stdout))]).toEqual([0, expect.stringContaining('"identifier":"ACME"')]);
});

describe('inspect', () => {
  test('prints a table or JSON, and fails on an error but not on a clean file', async () => {
    const clean = await runCli(['inspect', '-'], { input: invoice('INV-1', 'PO-1') });
    expect(clean).toMatchObject({ status: 0, stdout: expect.stringMatching(/810 +INV-1 +ACME +SHOP +PO-1 +50\.00/) });
    const miscounted = await runCli(['inspect', '-', '--json'], { input: order('PO-1', { count: 99 }) });
    expect(miscounted.status).toBe(1);
    expect(JSON.parse(miscounted.stdout)).toMatchObject({ standard: 'x12', problems: [{ severity: 'error' }] });
    expect((await runCli(['inspect', '-'], { input: 'Dear Sir,' })).status).toBe(1);
  });

  test('names a file that is missing', async () => {
    const file = join(tempFolder(), 'none.edi');
    const { status, stderr } = await runCli(['inspect', file]);
    expect([status, stderr]).toEqual([1, `edicycle: ${file}: no such file or directory\n`]);
  });

  test("a partner's text cannot steer the terminal", async () => {
    const name = 'A\x1b[2JB';
    const { stdout } = await runCli(['inspect', join(folderOf({ [name]: order(name) }), name)]);
    expect(stdout).toContain('A\\u{1b}[2JB');
    expect(stdout).not.toContain('\x1b');
  });
});

test('check names the file, the line and the state at fault', async () => {
  const folder = folderOf({ 'good.yaml': `\ufeff${TICKET}`, 'bad.yaml': TICKET.replace('-> DONE', '-> DOME') });
  expect((await runCli(['check', join(folder, 'good.yaml')])).status).toBe(0);
  const bad = await runCli(['check', join(folder, 'bad.yaml')]);
  expect(bad).toMatchObject({ status: 1, stdout: expect.stringMatching(/bad\.yaml:7: error: .*DOME/) });
});

describe('ingest', () => {
  test('accounts for every file, in name order', async () => {
    const { run } = await installation();
    const folder = folderOf({
      '10.edi': invoice('INV-1', 'PO-404'),
      '2.edi': order('PO-1'),
      '.DS_Store': '',
      'more/letter.txt': 'Dear Sir,',
      'more/short.edi': order('PO-2', { count: 99 }),
    });
    symlinkSync(folder, join(folder, 'more/up'));
    const { status, stdout } = await run(['ingest', folder, join(folder, 'none.edi'), '--json']);
    expect(status).toBe(1);
    const reason = expect.any(String);
    expect(JSON.parse(stdout).files).toMatchObject([
      { path: join(folder, '.DS_Store'), status: 'skipped', reason: 'hidden' },
      { path: join(folder, '2.edi'), status: 'read', documents: [{ status: 'applied' }] },
      { path: join(folder, '10.edi'), status: 'read', documents: [{ status: 'held', reason }] },
      { path: join(folder, 'more/letter.txt'), status: 'unreadable', reason },
      { path: join(folder, 'more/short.edi'), status: 'read', documents: [{ status: 'rejected', reason }] },
      { path: join(folder, 'more/up'), status: 'skipped' },
      { path: join(folder, 'none.edi'), status: 'failed', reason: 'no such file or directory' },
    ]);
  });

  test('reports a document as applied when a much later file released it', async () => {
    const { run } = await installation();
    const orders = Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`b${n}.edi`, order(`PO-${n}`)]));
    const folder = folderOf({ 'a.edi': shipment('ASN-1', ['PO-599']), ...orders });
    const { status, stdout, stderr } = await run(['ingest', folder]);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/a\.edi +856 +ASN-1 +applied\n/);
    expect(stdout).toMatch(/\n601 files \(601 read\), 601 documents \(601 applied\)\.\n$/);
  });

  test('reports a document as dismissed when a later file corrected it', async () => {
    const { run } = await installation();
    const files = [order('PO-1', { control: 41 }), receipt('PO', 41, 'R'), order('PO-1', { quantity: 11 })];
    const { stdout } = await run(['ingest', folderOf(files), '--json']);
    const statuses = JSON.parse(stdout).files.map(({ documents }) => documents[0].status);
    expect(statuses).toEqual(['dismissed', 'applied', 'applied']);
  });

  test('says why an invoice that it took in has stopped', async () => {
    const { services, run } = await installation();
    await receive(services, order('PO-1', { quantity: 5 }) + shipment('S-1', ['PO-1'], { quantity: 5 }));
    const { stdout } = await run(['ingest', '-'], invoice('INV-1', 'PO-1'));
    expect(stdout).toMatch(/INV-1 +applied +The invoice is \w+: /);
  });

  test('takes standard input, and the same bytes again are no fault', async () => {
    const { run } = await installation();
    const text = order('PO-1');
    expect(await run(['ingest', '-'], text)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 applied') });
    expect(await run(['ingest', '-'], text)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 duplicate'),
    });
  });
});

test('where answers for a cycle and for a held document, and fails when nothing matches', async () => {
  const { services, run } = await installation();
  await receive(services, order('4500-1') + invoice('INV-9', 'PO-404'));
  expect(await run(['where', 'PO', '45001'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/4500-1.*SENT/),
  });
  expect(await run(['where', 'INV-9'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/on hold\. .*PO-404/),
  });
  const none = await run(['where', 'nothing', '--json']);
  expect([none.status, JSON.parse(none.stdout).items]).toEqual([1, []]);
});

test('verify passes a true history and names an altered one', async () => {
  const { services, run } = await installation();
  await play(services, 'PO-1', ['send 850', 'receive 855']);
  const sound = await run(['verify', '--json']);
  expect([sound.status, JSON.parse(sound.stdout)]).toMatchObject([0, { ok: true, cycles: 1, faults: [] }]);
  await services.db.query("UPDATE history SET at = at - interval '1 day' WHERE event = 'receive 855'");
  expect(await run(['verify'])).toMatchObject({ status: 1, stdout: expect.stringMatching(/^PO-1 /) });
});

test('token create prints the token alone, and revoke ends it', async () => {
  const { services, run } = await installation();
  const create = async () => (await run(['token', 'create', '--name', 'erp', '--role', 'service'])).stdout;
  const [old, fresh] = [await create(), await create()];
  expect(old).toMatch(/^\S+\n$/);
  expect((await run(['token', 'revoke', '--id', '1'])).status).toBe(0);
  expect(await principalOfToken(services, old.trim())).toBeNull();
  expect(await principalOfToken(services, fresh.trim())).toMatchObject({ name: 'erp', role: 'service' });
  const { items } = JSON.parse((await run(['token', 'list', '--json'])).stdout);
  expect(items).toMatchObject([{ revokedAt: expect.any(String) }, { revokedAt: null }]);
  expect((await run(['token', 'revoke', '--name', 'wms'])).status).toBe(1);
  expect((await run(['token', 'revoke'])).status).toBe(2);
  expect((await run(['token', 'create', '--name', 'erp', '--role', 'root'])).status).toBe(2);
});

test('users are added, changed and disabled on the record', async () => {
  const { services, run } = await installation();
  const user = (action, options = [], input?) => run(['user', action, '--name', 'desk', ...options], input);
  const { password } = JSON.parse((await user('add', ['--role', 'support', '--json'])).stdout);
  expect(await signIn(services, 'desk', password)).toMatchObject({ role: 'support' });
  const chosen = await user('password', ['--password-stdin'], 'a chosen password\r\n');
  expect(chosen.stdout).not.toContain('a chosen password');
  await user('role', ['--role', 'operator']);
  await user('disable');
  expect((await run(['user', 'list'])).stdout).toMatch(/desk +operator .* yes/);
  await user('enable');
  expect(await signIn(services, 'desk', 'a chosen password')).toMatchObject({ role: 'operator' });
  expect(await services.prisma.audit.count({ where: { subject: 'desk' } })).toBe(5);
});
