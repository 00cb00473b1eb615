import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startKafka } from '../server/outbox/testing/kafka';
import { SECRET, startMailServer, startReceiver } from '../server/outbox/testing/receivers';
import { dataFolder, freePort, runCli, testDatabase } from '../server/runtime/testing';

const settings = `us: { identifiers: [SHOP] }
inbox: [arrivals]
destinations:
  erp: { kind: kafka, types: [edi.invoices] }
  desk: { kind: webhook, types: [edi.escalation.*], urlEnv: HOOK_URL, secretEnv: HOOK_SECRET }
  mail: { kind: smtp, from: edi@shop.example }
  gateway: { kind: folder, path: "out/{partner}" }
`;

test('doctor tries each service without sending anything, and names each one at fault', async () => {
  const [, hook, inbox] = await Promise.all([startKafka(), startReceiver(), startMailServer()]);
  const [data, DATABASE_URL] = [dataFolder({ settings }), await testDatabase()];
  const doctor = async (env) => {
    const { status, stdout } = await runCli(['doctor', '--json', '--data', data], { env: { DATABASE_URL, ...env } });
    const { checks } = JSON.parse(stdout);
    expect(stdout).not.toContain(SECRET);
    const faults = checks.filter((check) => check.status === 'fault').map(({ name, message }) => [name, message]);
    return { status, count: checks.length, faults: Object.fromEntries(faults) };
  };

  const closed = await freePort();
  const broken = { SMTP_URL: `smtp://127.0.0.1:${closed}`, REDIS_URL: `redis://127.0.0.1:${closed}`, HOOK_SECRET: '' };
  expect(await doctor({ ...broken, KAFKA_BROKERS: `127.0.0.1:${closed}` })).toEqual({
    status: 1,
    count: 14,
    faults: {
      'Destination erp': expect.stringContaining('ECONNREFUSED'),
      'Destination desk': 'The environment variable HOOK_SECRET is not set.',
      'Destination mail': expect.stringContaining('ECONNREFUSED'),
      'Destination gateway': expect.stringContaining('does not exist'),
      'Inbox arrivals': expect.stringContaining('does not exist'),
      Redis: expect.stringContaining('Cannot reach Redis'),
    },
  });

  for (const folder of ['arrivals', 'out']) mkdirSync(join(data, folder));
  expect(await doctor({})).toEqual({ status: 0, count: 13, faults: {} });
  expect([hook.requests, inbox.mails.length]).toEqual([0, 0]);

  writeFileSync(join(data, 'edicycle.yaml'), `${settings}inbx: []\n`);
  expect((await doctor({})).faults).toEqual({ Start: expect.stringContaining('edicycle.yaml:8') });
});
