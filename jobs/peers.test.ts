import { expect, test, vi } from 'vitest';
import { systemHealth } from '../server/queries/system-health';
import { demandOneFolder, Peers } from '../server/runtime/peers';
import { afterThisTest, testServices } from '../server/runtime/testing';
import { joinPeers } from './peers';

test('servers on one database that would not agree are refused, with what to do', async () => {
  const here = await testServices();
  const { databaseUrl } = here;
  const twin = await testServices({ databaseUrl, settings: '# Only the words differ.' });
  const stranger = await testServices({ databaseUrl, settings: 'us: { identifiers: [SHOP] }' });
  const objections = async (services, ...duties) =>
    (await new Peers(services, duties).disagreements()).map(({ message }) => message).join();

  vi.stubEnv('NEXTAUTH_SECRET', 'one');
  afterThisTest(await joinPeers(here, ['web', 'worker']));
  expect([await objections(here, 'web', 'worker'), await objections(twin, 'web')]).toEqual(['', '']);
  expect(await objections(twin, 'worker')).toContain('set archive.s3');
  vi.stubEnv('NEXTAUTH_SECRET', '');
  expect(await objections(twin, 'web')).toContain('same NEXTAUTH_SECRET');
  expect(await objections(here, 'web')).toBe('');
  expect((await systemHealth(stranger)).mistakes).toEqual([expect.stringContaining('same edicycle.yaml')]);
  await demandOneFolder(here);
  await expect(demandOneFolder(twin)).rejects.toMatchObject({ status: 409 });
  await expect(joinPeers(stranger, ['web'])).rejects.toThrow('with other settings');
  expect(await here.prisma.peer.count()).toBe(1);
  vi.stubEnv('KAFKA_BROKERS', '127.0.0.1:1');
  await here.db.query(
    `INSERT INTO peer SELECT gen_random_uuid(), now(), name, duties, folder, settings, session, '{}' FROM peer`,
  );
  expect(await objections(here, 'worker')).toContain('only one has KAFKA_BROKERS');
});

test('a server that has died keeps no other from starting', async () => {
  const services = await testServices();
  await services.db.query(
    `INSERT INTO peer VALUES (gen_random_uuid(), now() - interval '9 s', 'dead', '{web}', 'elsewhere', 'other', NULL, '{}')`,
  );
  await expect(new Peers(services, ['web']).demandAgreement()).resolves.toBeUndefined();
});
