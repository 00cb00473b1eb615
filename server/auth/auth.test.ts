import { describe, expect, test, vi } from 'vitest';
import { testServices } from '../runtime/testing';
import { limited } from './attempts';
import { endSession, openSession, principalOfSession } from './sessions';
import { createToken, listTokens, principalOfToken, revokeTokens } from './tokens';
import { createUser, disableUser, enableUser, ensureFirstAdmin, setPassword, setRole, signIn } from './users';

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

  test('a session follows the role, and ends with sign-out, its time, a new password or being disabled', async () => {
    const services = await testServices();
    const { actorId } = await createUser(services, { name: 'desk', role: 'support', password });
    const [left, kept] = [await openSession(services, actorId), await openSession(services, actorId)];
    await setRole(services, 'desk', 'manager');
    await endSession(services, left);
    expect(await principalOfSession(services, left)).toBeNull();
    expect(await principalOfSession(services, kept)).toEqual({ actorId, name: 'desk', role: 'manager' });

    const endings = [
      () => services.db.query(`UPDATE session SET ends_at = ends_at - interval '12 hours'`),
      () => setPassword(services, 'desk', 'another long password'),
      () => disableUser(services, 'desk').then(() => enableUser(services, 'desk')),
    ];
    for (const end of endings) {
      const session = await openSession(services, actorId);
      expect(await principalOfSession(services, session)).not.toBeNull();
      await end();
      expect(await principalOfSession(services, session)).toBeNull();
    }
    expect(await signIn(services, 'desk', password)).toBeNull();
    expect(await signIn(services, 'desk', 'another long password')).not.toBeNull();
    await disableUser(services, 'desk');
    expect(await signIn(services, 'desk', 'another long password')).toBeNull();
  });

  test('failures are limited across processes, and strangers cannot keep a user out', async () => {
    const services = await testServices();
    const other = await testServices({ databaseUrl: services.databaseUrl });
    const attempt = (name, visitor, result = null, where = services) =>
      limited(where, name, visitor, async () => result).catch(({ status }) => status);
    const fail = (times, each) => Promise.all(Array.from({ length: times }, (_, index) => each(index)));

    const atOnce = await fail(14, (index) => attempt('desk', { address: 'a' }, null, index % 2 ? other : services));
    expect(atOnce.filter((status) => status === 429)).toHaveLength(4);
    expect(await attempt('desk', { address: 'a' }, 'in')).toBe(429);
    expect(await attempt('desk', { address: 'home' }, 'in')).toBe('in');
    expect(await attempt('other', { address: 'a' }, 'in')).toBe('in');

    await fail(90, (index) => attempt('desk', { address: `stranger ${index}` }));
    expect(await attempt('desk', { address: 'home' }, 'in')).toBe(429);
    expect(await attempt('desk', { address: 'a', browser: 'own' }, 'in')).toBe('in');
    await fail(90, (index) => attempt(`name ${index}`, { address: 'a' }));
    expect(await attempt('other', { address: 'a' }, 'in')).toBe(429);

    await services.db.query(`UPDATE sign_in_count SET ends_at = ends_at - interval '5 minutes'`);
    for (let count = 0; count < 12; count++) expect(await attempt('desk', { address: 'a' }, 'in')).toBe('in');
  });
});

describe('tokens', () => {
  test('a name is an actor, and no secret is stored', async () => {
    const services = await testServices();
    const tokens = [];
    for (const name of ['erp', 'erp', 'wms']) tokens.push(await createToken(services, { name, role: 'service' }));
    const [first, second, third] = await Promise.all(tokens.map((token) => principalOfToken(services, token)));
    expect(second).toEqual({ ...first, tokenId: second.tokenId });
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
