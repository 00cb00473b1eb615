import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder, testServices } from '../runtime/testing';
import { findingOf } from './check';
import { checksOf } from './checks';

test("doctor writes to the archive, and checks the console's address, the proxies and pg_dump", async () => {
  const services = await testServices();
  const names = ['Archive', 'Backups', 'NEXTAUTH_URL', 'EDICYCLE_PROXIES'];
  const examine = async (env) => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const checks = checksOf(services).filter(({ name }) => names.includes(name));
    return (await Promise.all(checks.map(findingOf))).map(({ status, message }) => `${status} ${message}`);
  };
  const before = readdirSync(services.dataDir);
  expect(await examine({ NEXTAUTH_URL: 'https://edi.example.com', EDICYCLE_PROXIES: '10.0.0.0/8' })).toEqual(
    names.map(() => expect.stringMatching(/^ok /)),
  );
  expect(readdirSync(services.dataDir)).toEqual(before);
  expect((await examine({ NEXTAUTH_URL: 'http://edi.example.com' }))[2]).toMatch(/^warning .*plain HTTP/);

  writeFileSync(join(services.dataDir, 'archive'), '');
  const wrong = { NEXTAUTH_URL: 'edi.example.com', EDICYCLE_PROXIES: 'nginx', EDICYCLE_POSTGRES_BIN: tempFolder() };
  expect(await examine(wrong)).toEqual([
    expect.stringMatching(/^fault It cannot be written/),
    expect.stringMatching(/^warning .*needs pg_dump/),
    expect.stringMatching(/^fault NEXTAUTH_URL must be/),
    expect.stringMatching(/^fault EDICYCLE_PROXIES takes/),
  ]);
});

test('doctor warns of a type that no message has, and names a folder that is missing', async () => {
  const types = ['*', 'edi.escalation.*', 'edi.escalation.po.*', 'edi.escalation.document.held', 'edi.po.confirmed'];
  const services = await testServices({
    settings: `
      inbox: [{ path: absent }]
      destinations:
        right: { kind: folder, path: ., types: ${JSON.stringify([...types, 'edi.vmi.late.*', 'edi.outgoing.order'])} }
        wrong: { kind: folder, path: ., types: [edi.escalaton.*, edi.invoices, edi.po.confirmd] }`,
  });
  const checks = checksOf(services).filter(({ name }) => /^(Destination|Inbox)/.test(name));
  expect(await Promise.all(checks.map(findingOf))).toMatchObject([
    { status: 'ok' },
    { status: 'warning', message: 'No message is of the type edi.escalaton.* or edi.po.confirmd. Check its spelling.' },
    { status: 'fault', message: `${join(services.dataDir, 'absent')} does not exist.` },
  ]);
});
