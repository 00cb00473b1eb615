import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import pMap from 'p-map';
import { expect, onTestFinished, test } from 'vitest';
import { isList } from '../../server/api/csv';
import { routes } from '../../server/api/routes';
import * as cxml from '../../server/documents/cxml/testing/messages';
import * as x12 from '../../server/intake/testing/x12';
import { startServer, testDatabase } from '../../server/runtime/testing';
import { ACTIONS, CALLS, HANDLERS, OTHERS, PAGES, PUBLIC, READERS } from './rules';
import { browserAt } from './testing/browser';
import { built, builtActions } from './testing/build';

const NO_SUCH_ID = '00000000-0000-7000-8000-000000000000';
const QUERIES = {
  '/reports/timeline': '?process=purchase-order',
  '/reports/cycles': '?of=day&process=purchase-order&state=SENT&day=2027-01-01',
  '/search': '?q=PO',
};

/** A server with an order, and for each role a user who is signed in and a token. */
async function installation(options = {}, order = x12.order('PO-PRIVATE')) {
  const server = await startServer({ ...options, env: { DATABASE_URL: await testDatabase(), ...options.env } });
  const passwords = { admin: /Password: (\S+)/.exec(server.output.stdout)[1] };
  const sessions = { nobody: browserAt(server.url), admin: browserAt(server.url) };
  await sessions.admin.signIn('admin', passwords.admin);
  const post = async (path, body) => {
    const sent = { method: 'POST', body: Buffer.isBuffer(body) ? body : JSON.stringify(body) };
    return JSON.parse((await sessions.admin.send(`/api/v1${path}`, sent)).body);
  };
  const bearing = (token) => browserAt(server.url, { headers: { authorization: `Bearer ${token}` } });
  const [tokens, programs] = [{}, { nobody: sessions.nobody }];
  for (const role of [...READERS, 'partner']) {
    const partner = role === 'partner' ? 'OTHER' : undefined;
    tokens[role] = (await post('/tokens', { name: `${role} token`, role, partner })).token;
    programs[role] = bearing(tokens[role]);
  }
  sessions.partner = programs.partner;
  const addUser = async (role) => {
    passwords[role] = (await post('/users', { name: role, role })).password;
    sessions[role] = browserAt(server.url);
    await sessions[role].signIn(role, passwords[role]);
  };

  const file = await post('/interchanges', order);
  const [{ id: documents, cycles }] = file.documents;
  const link = (await post(`/cycles/${cycles[0]}/links`, { days: 1 })).url.split('/').at(-1);
  const ids = {
    interchanges: file.id,
    files: file.id,
    documents,
    cycles: cycles[0],
    processes: 'purchase-order',
    status: link,
  };
  const fill = (pattern, known = {}) =>
    pattern.replace('{n}', '1').replace(/\{\w+\}|\[\w+\]/, { ...ids, ...known }[pattern.split('/')[1]] ?? NO_SUCH_ID) +
    (QUERIES[pattern.replace('.csv', '')] ?? '');
  return { server, sessions, programs, passwords, tokens, link, post, fill, addUser };
}

test('every call of the API has a rule', () => {
  expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(Object.keys(CALLS).sort());
});

test('every page, route handler, server action and call lets in its roles, and nobody else', async () => {
  const actions = builtActions();
  expect(built('page').sort()).toEqual(Object.keys(PAGES).sort());
  expect(built('route').sort()).toEqual(Object.keys(HANDLERS).sort());
  expect(actions.map(({ name }) => name).sort()).toEqual(Object.keys(ACTIONS).sort());

  const { sessions, programs, fill, addUser } = await installation();
  await Promise.all(READERS.filter((role) => role !== 'admin').map(addUser));
  const faults = [];
  /** `verdictOn` says `in` or `out`, or else what is wrong with the answer. */
  const walk = (what, allowed, callers, ask, verdictOn) =>
    pMap(PUBLIC, async (who) => {
      const answer = await ask(callers[who]);
      const verdict = verdictOn(answer, who);
      if (verdict !== (allowed.includes(who) ? 'in' : 'out')) faults.push(`${what} as ${who}: ${verdict}`);
      if (!allowed.includes(who) && answer.body.includes('PO-PRIVATE')) faults.push(`${what} shows ${who} an order`);
    });

  const byStatus = ({ status, headers }, who) => {
    if (who === 'nobody' ? status === 401 && headers['www-authenticate'] : status === 403) return 'out';
    // An empty body, or an id that nothing has, gets past the roles and no further.
    return [200, 400, 404, 422].includes(status) ? 'in' : status;
  };
  for (const [name, allowed] of Object.entries(CALLS)) {
    const [method, pattern] = name.split(' ');
    const ask = ({ send }) => send(`/api/v1${fill(pattern)}`, { method, body: method === 'POST' ? '{}' : undefined });
    await walk(name, allowed, programs, ask, byStatus);
  }
  for (const [path, allowed] of Object.entries(OTHERS))
    await walk(path, allowed, programs, ({ send }) => send(path), byStatus);
  for (const [name, [allowed, address]] of Object.entries(HANDLERS))
    await walk(name, allowed, sessions, ({ send }) => send(address), byStatus);

  for (const [pattern, allowed] of Object.entries(PAGES)) {
    const verdictOn = ({ status, headers, body }) => {
      if (headers.location) return headers.location.startsWith('/sign-in') ? 'out' : 'in';
      const nonce = /'nonce-([^']+)'/.exec(headers['content-security-policy'])[1];
      if (body.match(/<script(?![^>]* src=)[^>]*>/g).some((tag) => !tag.includes(nonce)))
        return 'a script lacks the nonce';
      if (body.includes('Your role may not do this')) return 'out';
      return status === (fill(pattern).includes(NO_SUCH_ID) ? 404 : 200) ? 'in' : status;
    };
    await walk(pattern, allowed, sessions, ({ send }) => send(fill(pattern)), verdictOn);
  }

  for (const action of actions) {
    const [allowed, ...input] = ACTIONS[action.name];
    const verdictOn = ({ body }) => {
      const outcome = /^\w+:\{"(?:result|refusal)":.*/m.exec(body)?.[0];
      if (!outcome) return 'no outcome';
      return /This needs the role|no longer signed in/.test(outcome) ? 'out' : 'in';
    };
    await walk(action.name, allowed, sessions, ({ act }) => act(action, ...input), verdictOn);
  }
  expect(faults).toEqual([]);
});

/** Stands for every outside service, and refuses whatever it is sent. */
async function startRefuser() {
  const server = createServer((_, response) => response.writeHead(403).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

test('no secret reaches a log, a page or an export, and the server calls nobody that it was not told to', async () => {
  const refuser = await startRefuser();
  const database = new URL(await testDatabase());
  database.password = 'planted-database';
  const env = {
    DATABASE_URL: database.href,
    NEXTAUTH_SECRET: 'planted-session',
    OIDC_CLIENT_SECRET: 'planted-client',
    HOOK_URL: `http://user:planted-hook@${refuser}/planted-path?key=planted-query`,
    HOOK_SECRET: `whsec_${btoa('a secret of twenty-four+')}`,
    SMTP_URL: `smtps://user:planted-mail@${refuser}`,
    AWS_ACCESS_KEY_ID: 'AKIAEXAMPLE',
    AWS_SECRET_ACCESS_KEY: 'planted-bucket',
    EDICYCLE_LOG: 'debug',
    NODE_OPTIONS: `--import ${new URL('testing/watch-connections.js', import.meta.url)}`,
  };
  const settings = `
us: { identifiers: [SHOP] }
sso: { issuer: "http://${refuser}", clientId: edicycle, roles: { admin: admins } }
archive: { s3: { bucket: invoices, endpoint: "http://${refuser}" } }
deliveries: { attempts: 1 }
destinations:
  hook: { kind: webhook, types: ["*"], urlEnv: HOOK_URL, secretEnv: HOOK_SECRET }
  mail: { kind: smtp, types: ["*"], from: edi@shop.example, to: desk@shop.example }
`;
  const order = Buffer.from(String(x12.order('PO-1')).replace(/\*00\* {10}\*ZZ/, '*01*planted-is*ZZ'));
  const { server, sessions, programs, passwords, tokens, link, post, fill } = await installation(
    { env, settings },
    order,
  );
  const { admin, nobody } = sessions;
  const iban = 'FR7630006000011234567890189';
  const files = [
    cxml.setup('visit-1'),
    x12.invoice('INV-1', 'PO-1', 50000),
    x12.remittance('PAY-1', '500.00', [], { header: [`NTE*GEN*Paid to ${iban}`] }),
  ];
  const taken = [];
  for (const file of files) taken.push(await post('/interchanges', file));
  const data = { cxml: '<cXML><SharedSecret>planted-event</SharedSecret></cXML>' };
  await post('/events', { id: '1', event: 'setup request', process: 'punchout', key: 'visit-2', data });
  const profile = await post('/partners', { identifier: 'ACME', destinations: ['https://acme.example/edi'] });
  const [profileSecret] = /whsec_[^"]+/.exec(JSON.stringify(profile));
  await post('/partners', { identifier: 'OTHER' });
  await nobody.signIn('planted-as-name', 'planted-typo');
  await nobody.step('signin/oidc');
  await nobody.send('/api/v1/cycles', { headers: { authorization: 'Bearer planted-bearer' } });
  const deliveries = async () => JSON.parse((await admin.send('/api/v1/deliveries?status=failed')).body).items;
  await expect.poll(async () => new Set((await deliveries()).map(({ destination }) => destination)).size).toBe(2);

  const gets = routes.filter(({ method, path }) => method === 'GET' && !path.endsWith('/content'));
  const patterns = [
    ...gets.flatMap((route) =>
      [route.path, ...(isList(route) ? [`${route.path}.csv`] : [])].map((path) => ['/api/v1', path]),
    ),
    ...Object.keys(PAGES).flatMap((path) => (path.startsWith('/status') ? [] : [['', path]])),
  ];
  const [{ id: delivery }] = await deliveries();
  const subjects = taken.map(({ id, documents: [document] }) => ({
    interchanges: id,
    files: id,
    documents: document.id,
    cycles: document.cycles[0],
    deliveries: delivery,
  }));
  const addresses = new Set(patterns.flatMap(([root, path]) => [{}, ...subjects].map((ids) => root + fill(path, ids))));
  addresses.add('/parties/profile?identifier=ACME');
  const [places, unread] = [{}, []];
  /** A failure shows no secret, and proves nothing. */
  const read = async (caller, address) => {
    const { status, body } = await caller.send(address);
    // A page that fails once it has begun keeps its status, and gives the error's digest.
    const failed = /:E\{\\?"digest\\?":\\?"\d/.test(body);
    const expected = address === '/sign-in' ? [307] : address.includes(NO_SUCH_ID) ? [200, 404] : [200];
    if (failed || !expected.includes(status)) unread.push(`${address}: ${failed ? 'failed' : status}`);
    return body;
  };
  await pMap(addresses, async (address) => (places[address] = await read(admin, address)), { concurrency: 4 });
  for (const ids of [{}, ...subjects]) {
    const address = `/api/v1${fill('/interchanges/{id}/content', ids)}`;
    places[address] = await read(programs.operator, address);
  }
  places['/metrics'] = await read(programs.admin, '/metrics');
  places['a share link'] = (await read(nobody, `/status/${link}`)).replaceAll(link, '');
  expect(unread).toEqual([]);
  const { stderr } = await server.stop();
  places['the log'] = stderr;
  for (const name of readdirSync(server.dataDir).filter((each) => /\.(yaml|log|json)$/.test(each)))
    places[name] = readFileSync(join(server.dataDir, name), 'utf8');

  const secrets = [
    'planted-',
    env.HOOK_SECRET,
    profileSecret,
    cxml.SECRET,
    iban,
    link,
    'scrypt$',
    passwords.admin,
    ...Object.values(tokens),
    /\.session=([^;]+)/.exec(admin.cookie())[1],
  ];
  const leaks = Object.entries(places).flatMap(([place, text]) =>
    secrets.flatMap((secret) => (text.includes(secret) ? `${place}: ${text.substr(text.indexOf(secret), 60)}` : [])),
  );
  expect(leaks).toEqual([]);
  expect(places['/api/v1/deliveries']).toContain('403');
  expect(stderr).toContain('SIGNIN_OAUTH_ERROR');

  expect([...new Set(stderr.match(/(?<=^Connecting to ).*/gm))]).toEqual([refuser]);
});
