import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Cluster } from '../server/runtime/cluster/cluster';
import { needPostgres, tempFolder } from '../server/runtime/testing';
import { forgetRealAddresses, startAfresh } from './isolation';

test('a folder that no demo made is refused, and left as it is', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'edicycle.yaml'), '');
  await expect(startAfresh(folder)).rejects.toThrow('holds files that no demo made');
  expect(readdirSync(folder)).toEqual(['edicycle.yaml']);
});

test("an earlier demo's folder is emptied, but not while it is in use", async () => {
  needPostgres();
  const folder = tempFolder();
  await startAfresh(folder);
  const cluster = await Cluster.join(folder);
  try {
    await expect(startAfresh(folder)).rejects.toThrow('is in use');
    expect(existsSync(join(folder, 'postgres'))).toBe(true);
  } finally {
    await cluster.leave();
  }
  await startAfresh(folder);
  expect(readdirSync(folder)).toEqual(['DEMO']);
});

test('the addresses and secrets of a real installation are forgotten', () => {
  const kept = { PATH: '/usr/bin', EDICYCLE_POSTGRES_BIN: '/opt/postgres' };
  const real = ['DATABASE_URL', 'REDIS_URL', 'KAFKA_BROKERS', 'SMTP_URL', 'AWS_REGION', 'NEXTAUTH_SECRET'];
  const environment = { ...kept, ...Object.fromEntries(real.map((name) => [name, 'real'])) };
  forgetRealAddresses(environment);
  expect(environment).toEqual(kept);
});
