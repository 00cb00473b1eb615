import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stopPostmaster } from '../server/runtime/cluster/postmaster';
import { packageRoot } from '../server/runtime/paths';
import { afterThisTest, databaseProcesses, runCli, startServer, tempFolder } from '../server/runtime/testing';
import { apiOf, order } from './testing/client';

test('on the private cluster, a person is erased and a backup taken while serving, and it restores to a clean verify', async () => {
  const server = await startServer();
  const [backup, restored, exported] = ['backup', 'restored', 'zoe.json'].map((name) => join(tempFolder(), name));
  afterThisTest(() => stopPostmaster(join(restored, 'postgres')));
  async function run(dataDir, ...command) {
    const { status, stdout, stderr } = await runCli([...command, '--json', '--data', dataDir]);
    expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: '' });
    return JSON.parse(stdout);
  }
  const live = (...command) => run(server.dataDir, ...command);
  const api = apiOf(server, await server.token());
  await api('/events', { ...order('PO-77'), data: { note: 'Asked by zoe@example.com' } });
  await live('ingest', join(packageRoot, 'examples/x12/5-invoice-810.edi'));

  await live('privacy', 'export', 'zoe@example.com', '--out', exported);
  expect(readFileSync(exported, 'utf8')).toContain('Asked by zoe@example.com');
  const applied = ['--apply', '--reason', 'Policy'];
  expect(await live('privacy', 'erase', 'zoe@example.com', ...applied)).toMatchObject({ erased: { history: 1 } });
  expect(await live('privacy', 'retention', '--days', '1', ...applied)).toMatchObject({ applied: true, cycles: 0 });
  await live('archive', 'seal');
  await live('backup', backup);
  await api('/events', order('PO-AFTER'));

  await run(restored, 'restore', backup);
  const verdict = await run(restored, 'verify');
  expect(verdict).toMatchObject({ ok: true, cycles: 2, erased: 1, seals: { count: 1 }, invoices: { received: 1 } });
  expect(databaseProcesses(restored)).toEqual([]);
});
