import { describe, expect, test, vi } from 'vitest';
import { testServices } from '../runtime/testing';
import { Attempts } from './attempts';
import { createToken, listTokens, principalOfToken, revokeTokens } from './tokens';
import {
  createUser,
  disableUser,
  enableUser,
  ensureFirstAdmin,
  principalOfSession,
  setPassword,
  setRole,
  signIn,
} from './users';

const password = 'crème brûlée 1234';

describe('users', () => {
  test('only the right password signs in, however the name and the accents are typed', async () => {
    const services = await testServices();
    const desk = await createUser(services, { name: 'desk', role: 'support', password });
    expect(await signIn(services, 'Desk ', password.normalize('NFD'))).toEqual(desk);
    expect(await signIn(services, 'desk', `${password}5`)).toBeNull();
    expect(await signIn(services, 'nobody', password)).toBeNull();
    expect(await signIn(services, 'de\0sk', password)).toBeNull();
    expect((await services.prisma.account.findFirst()).passwordHash).toMatch(/^scrypt\$/);
  });

  test('a taken name and a short password are refused', async () => {
    const services = await testServices();
    await createUser(services, { name: 'desk', role: 'support', password });
    await expect(createUser(services, { name: 'DESK', role: 'admin', password })).rejects.toThrow(/already/);
    await expect(createUser(services, { name: 'other', role: 'admin', password: 'short' })).rejects.toThrow(/12/);
  });

  test('of several starts at once, one makes the first admin', async () => {
    const services = await testServices();
    const made = (await Promise.all([1, 2, 3].map(() => ensureFirstAdmin(services)))).filter(Boolean);
    expect(made).toHaveLength(1);
    expect(await signIn(services, made[0].name, made[0].password)).toMatchObject({ role: 'admin' });
    expect(await ensureFirstAdmin(services)).toBeNull();
  });

  test('a session follows the role, and ends with a new password', async () => {
    const services = await testServices();
    const { actorId } = await createUser(services, { name: 'desk', role: 'support', password });
    const opened = Date.now();
    await setRole(services, 'desk', 'manager');
    expect(await principalOfSession(services, actorId, opened)).toEqual({ actorId, name: 'desk', role: 'manager' });
    await setPassword(services, 'desk', 'another long password');
    expect(await principalOfSession(services, actorId, opened)).toBeNull();
    expect(await signIn(services, 'desk', password)).toBeNull();
    expect(await principalOfSession(services, actorId, Date.now())).not.toBeNull();
  });

  test('disabling ends sessions for good, and enabling allows only new ones', async () => {
    const services = await testServices();
    const { actorId } = await createUser(services, { name: 'desk', role: 'support', password });
    const opened = Date.now();
    await vi.waitUntil(() => Date.now() > opened);
    await disableUser(services, 'desk');
    expect(await signIn(services, 'desk', password)).toBeNull();
    expect(await principalOfSession(services, actorId, Date.now())).toBeNull();
    await enableUser(services, 'desk');
    expect(await principalOfSession(services, actorId, opened)).toBeNull();
    expect(await signIn(services, 'desk', password)).not.toBeNull();
  });

  test('after ten failures even the right password must wait', async () => {
    const services = await testServices();
    await createUser(services, { name: 'desk', role: 'support', password });
    await Promise.all(Array.from({ length: 10 }, () => signIn(services, 'desk', 'wrong')));
    await expect(signIn(services, 'DESK', password)).rejects.toMatchObject({ status: 429 });
  });

  test('the limit on attempts spares other names, and lifts after five minutes', async () => {
    const attempts = new Attempts();
    for (let count = 0; count < 10; count++) await attempts.run('desk', async () => null, 0);
    await expect(attempts.run('desk', async () => 'in', 299_999)).rejects.toThrow(/Try again in 1 min/);
    expect(await attempts.run('other', async () => 'in', 1)).toBe('in');
    expect(await attempts.run('desk', async () => 'in', 300_000)).toBe('in');
  });
});

describe('tokens', () => {
  test('a name is an actor, and no secret is stored', async () => {
    const services = await testServices();
    const tokens = [];
    for (const name of ['erp', 'erp', 'wms']) tokens.push(await createToken(services, { name, role: 'service' }));
    const [first, second, third] = await Promise.all(tokens.map((token) => principalOfToken(services, token)));
    expect(second).toEqual(first);
    expect(third.actorId).not.toBe(first.actorId);
    expect(JSON.stringify([await services.prisma.token.findMany(), await listTokens(services)])).not.toContain(
      tokens[0],
    );
    expect(await principalOfToken(services, `${tokens[0]}x`)).toBeNull();
  });

  test('callers at once share one look-up', async () => {
    const services = await testServices();
    const token = await createToken(services, { name: 'erp', role: 'service' });
    const query = vi.spyOn(services.db, 'query');
    const principals = await Promise.all(Array.from({ length: 50 }, () => principalOfToken(services, token)));
    expect(principals.every((principal) => principal.name === 'erp')).toBe(true);
    expect(query.mock.calls.length).toBeLessThanOrEqual(2);
  });

  test('a revoked token stops working, also in another process that had just used it', async () => {
    const services = await testServices();
    const other = await testServices({ databaseUrl: services.databaseUrl });
    const token = await createToken(services, { name: 'erp', role: 'service' });
    for (const each of [services, other]) expect(await principalOfToken(each, token)).not.toBeNull();
    expect(await revokeTokens(services, { name: 'erp' })).toBe(1);
    expect(await principalOfToken(services, token)).toBeNull();
    await vi.waitUntil(async () => (await principalOfToken(other, token)) === null, { timeout: 10_000 });
  });
});
