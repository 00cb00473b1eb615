import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkProvider } from '../../server/doctor/provider';
import { startServer, tempFolder, testDatabase } from '../../server/runtime/testing';
import { browserAt } from './testing/browser';
import { builtActions } from './testing/build';
import { authorise, CLIENT_SECRET, startProvider } from './testing/provider';

/** Like nginx as it comes, it puts the server's address in `Host`. `x-from` says where a browser is. */
async function startProxy() {
  const [key, cert] = ['key', 'cert'].map((name) => join(tempFolder(), name));
  const subject = ['-subj', '/CN=edicycle', '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', cert];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'ed25519', '-nodes', ...subject], { stdio: 'pipe' });
  const proxy = { ca: readFileSync(cert), url: '', target: '' };
  const server = createServer({ key: readFileSync(key), cert: proxy.ca }, (incoming, outgoing) => {
    const { host: _, 'x-from': from = '192.0.2.1', 'x-forwarded-for': claimed, ...rest } = incoming.headers;
    const headers = {
      ...rest,
      'x-forwarded-proto': 'https',
      'x-forwarded-for': [claimed ?? [], from].flat().join(', '),
    };
    const onward = request(proxy.target + incoming.url, { method: incoming.method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  proxy.url = `https://127.0.0.1:${server.address().port}`;
  return proxy;
}

test('behind a TLS proxy, people sign in by password and by single sign-on, work, and sign out for good', async () => {
  const people = {
    ann: { preferred_username: 'Ann', groups: ['staff', 'edi-readers', 'edi-operators'] },
    namesake: { preferred_username: 'admin', groups: 'edi-readers' },
    outsider: { preferred_username: 'outsider', groups: ['staff'] },
  };
  const proxy = await startProxy();
  const issuer = await startProvider(proxy.url, people);
  const server = await startServer({
    settings: `sso:\n  issuer: ${issuer}/\n  clientId: edicycle\n  label: Staff\n  scope: openid profile\n  roles: { operator: edi-operators, manager: [edi-readers] }\n`,
    env: { DATABASE_URL: await testDatabase(), NEXTAUTH_URL: proxy.url, OIDC_CLIENT_SECRET: CLIENT_SECRET },
  });
  proxy.target = server.url;
  const password = /Password: (\S+)/.exec(server.output.stdout)[1];
  const open = (headers = {}) => browserAt(proxy.url, { ca: proxy.ca, headers });
  const reads = async ({ send }) => (await send('/api/v1/cycles')).status === 200;

  // A password, secure cookies and the headers.
  const admin = open();
  const page = await admin.follow(admin.send('/cycles'));
  expect(page.body).toContain('Continue with Staff');
  expect((await admin.send('/sign-in', { headers: { 'accept-language': 'fr' } })).body).toContain(
    'Continuer avec Staff',
  );
  expect(page.headers['strict-transport-security']).toMatch(/^max-age=\d{8}/);
  expect(page.headers['content-security-policy']).toMatch(/script-src 'self' 'nonce-[^']{20,}';/);
  expect(await admin.signIn('admin', password)).toBeNull();
  for (const cookie of admin.setCookies) expect(cookie).toMatch(/^__Host-(?=.*; Secure)(?=.*; HttpOnly)/);

  // Writes, by the API and by a server action, only from the console's own pages.
  const call = async (path, body?) =>
    JSON.parse((await admin.send(`/api/v1${path}`, body && { method: 'POST', body: JSON.stringify(body) })).body);
  const { cycle } = await call('/events', { id: '1', event: 'send 850', process: 'purchase-order', key: 'PO-1' });
  const share = builtActions().find(({ name }) => name === 'createLink');
  const [link] = new RegExp(`${proxy.url}/status/[\\w-]+`).exec((await admin.act(share, { cycle, days: 1 })).body);
  expect((await open().send(link)).body).toContain('PO-1');
  // Next hands an action on to itself when the page that it was sent to lacks it.
  await admin.act({ ...share, page: '/sign-in' }, { cycle, days: 1 });
  const elsewhere = open({
    origin: 'https://elsewhere.example',
    cookie: admin.cookie(),
  });
  await elsewhere.act(share, { cycle, days: 1 });
  expect((await call(`/cycles/${cycle}/links`)).items).toHaveLength(2);

  // A stranger's guesses are cut off, whatever address they claim, and keep out nobody who has been here before.
  const guess = (index) => open({ 'x-forwarded-for': `198.51.100.${index}` }).signIn('admin', 'a guess');
  await Promise.all(Array.from({ length: 10 }, (_, index) => guess(index)));
  expect(await open().signIn('admin', password)).toBe('TooMany 5');
  expect(await open({ 'x-from': '192.0.2.2' }).signIn('admin', password)).toBeNull();
  expect(await admin.signIn('admin', password)).toBeNull();

  // Single sign-on.
  async function signOn(login, browser = open(), returning = browser) {
    const { location } = (await browser.step('signin/oidc', { callbackUrl: '/cycles' })).headers;
    expect([...new URL(location).searchParams.keys()]).toEqual(
      expect.arrayContaining(['state', 'nonce', 'code_challenge']),
    );
    const back = await authorise(browser, location, login);
    return { ...returning, landed: await returning.follow(returning.send(back)) };
  }
  const users = async () => (await call('/users')).items.map(({ name, role, issuer }) => [name, role, issuer]);
  const ann = await signOn('ann');
  expect(ann.landed.url.href).toBe(`${proxy.url}/cycles`);
  expect(await reads(await signOn('namesake'))).toBe(true);
  const outsider = await signOn('outsider');
  expect(outsider.landed.body).toContain('You are in no group that has access');
  const misled = await signOn('ann', open(), open());
  expect(misled.landed.body).toContain('Single sign-on did not go through');
  expect([await reads(outsider), await reads(misled)]).toEqual([false, false]);
  expect(await users()).toEqual([
    ['admin', 'admin', null],
    ['admin (2)', 'manager', issuer],
    ['ann', 'operator', issuer],
  ]);
  expect((await call('/users/password', { name: 'ann' })).status).toBe(409);
  expect((await ann.send('/account')).body).toContain('You use single sign-on');

  people.ann = { preferred_username: 'renamed', groups: ['edi-readers'] };
  await signOn('ann');
  expect((await users()).at(-1)).toEqual(['ann', 'manager', issuer]);
  expect(await reads(ann)).toBe(true);
  people.ann.groups = [];
  await signOn('ann');
  expect(await reads(ann)).toBe(false);
  await call('/users/disable', { name: 'admin (2)' });
  expect((await signOn('namesake')).landed.body).toContain('Your account here is disabled');

  // What next-auth leaves open.
  expect((await admin.submit('/api/auth/_log', { level: 'warn', code: 'forged' })).status).toBe(404);
  expect((await admin.step('callback/credentials', { name: 'x'.repeat(40_000) })).status).toBe(413);

  // A copy of the cookie is worth nothing after signing out.
  const copy = open({ cookie: admin.cookie() });
  expect(await reads(copy)).toBe(true);
  await admin.step('signout');
  expect(await reads(copy)).toBe(false);
});

test('doctor finds the provider, and names a wrong address or a missing secret', async () => {
  const issuer = await startProvider('https://edi.example', {});
  const check = (changes) => checkProvider({ issuer, secretEnv: 'PROVIDER_SECRET', ...changes });
  await expect(check()).rejects.toThrow(/PROVIDER_SECRET is not set/);
  vi.stubEnv('PROVIDER_SECRET', CLIENT_SECRET);
  expect(await check()).toBe(`${issuer} answers`);
  await expect(check({ issuer: `${issuer}/realms/staff` })).rejects.toThrow(/answers 404/);
  await expect(check({ issuer: issuer.replace('127.0.0.1', 'localhost') })).rejects.toThrow(`calls itself ${issuer}`);
});
