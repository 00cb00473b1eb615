import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { signIn } from '../auth/users';
import { auditSettings } from '../operations/settings';
import { play } from '../queries/testing/traffic';
import { testApi } from './testing/client';

test('users and tokens are managed on the record, and the last admin stays', async () => {
  const { services, get, post, client } = await testApi();
  const { name, password } = (await post('/users', { name: 'Ann ', role: 'admin' })).body;
  await post('/users', { name: 'bob', role: 'admin' });
  const answers = await Promise.all([
    post('/users/disable', { name }),
    post('/users/role', { name: 'bob', role: 'manager' }),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  await post('/users/enable', { name });

  const ann = client(undefined, await signIn(services, name, password));
  const change = (current) =>
    ann.post('/account/password', { current, password: 'a new long password' }, { 'sec-fetch-site': 'same-origin' });
  expect((await change('a wrong guess')).status).toBe(403);
  expect((await change(password)).status).toBe(200);
  expect(await signIn(services, name, 'a new long password')).toMatchObject({ name: 'ann' });

  const { token } = (await post('/tokens', { name: 'erp', role: 'service' })).body;
  expect((await client(token).get('/cycles')).status).toBe(200);
  await post('/tokens/revoke', { id: (await get('/tokens')).body.items.at(-1).id });
  expect((await client(token).get('/cycles')).status).toBe(401);

  expect((await get('/audit?kind=token')).body.items).toMatchObject([
    { action: 'revoke token', subject: 'erp', by: 'admin' },
    { action: 'create token', subject: 'erp', detail: 'service' },
  ]);
  expect((await get('/audit?by=ann&from=2020-01-01')).body.items).toMatchObject([{ action: 'change password' }]);
  expect((await get('/audit?to=2020-01-01')).body.items).toEqual([]);
  const log = (await get('/audit.csv')).body;
  for (const secret of [password, token, 'a new long password']) expect(log).not.toContain(secret);
});

test('an action whose audit entry cannot be written is not done', async () => {
  const { services, get, post } = await testApi();
  const { cycle } = await play(services, 'PO-1');
  await services.db.query('ALTER TABLE audit ADD CHECK (id < 0)');
  expect((await post(`/cycles/${cycle}/cancel`, { reason: 'Not needed' })).status).toBe(500);
  expect((await post('/tokens', { name: 'erp', role: 'service' })).status).toBe(500);
  expect((await get(`/cycles/${cycle}`)).body.state).toBe('SENT');
  expect((await get('/tokens')).body.items).toHaveLength(1);
});

test('the health names what is at fault, and an edit of the settings reaches the audit log once', async () => {
  const { services, get } = await testApi();
  const settings = join(services.dataDir, 'edicycle.yaml');
  expect((await get('/system')).body.faults).toEqual(['workers']);
  await auditSettings(services);
  writeFileSync(settings, 'deliveries: { attempts: 3 }\n');
  await Promise.all([auditSettings(services), auditSettings(services)]);
  expect((await get('/audit')).body.items).toMatchObject([{ action: 'change settings', detail: 'deliveries' }]);

  appendFileSync(settings, 'colour: blue\n');
  await play(services, 'PO-1', ['send 850'], { at: Date.now() - 30 * 86_400_000 });
  expect((await get('/system')).body).toMatchObject({
    faults: ['workers', 'deadlines', 'configuration'],
    deadlines: { waiting: 1 },
    mistakes: [expect.stringMatching(/edicycle\.yaml:2: .*colour/)],
  });
});
