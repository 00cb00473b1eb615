import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import pg from 'pg';
import { expect, test } from 'vitest';
import { SOCKET } from '../runtime/cluster/postmaster';
import { afterThisTest, runCli, tempFolder, testServices } from '../runtime/testing';
import { programFor, runProgram, serverMajor } from './programs';

function certificate(name) {
  const folder = tempFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=${name}`;
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'pipe' });
  // As a mounted secret is, which libpq refuses.
  chmodSync(key, 0o644);
  return { cert, key };
}

/** The database behind TLS, as `localhost`. It gives the names on the certificates that clients showed. */
async function behindTls(databaseUrl, { cert, key }) {
  const { host, user, database } = new pg.Client(databaseUrl);
  const clients = [];
  const secure = createTlsServer(
    { cert: readFileSync(cert), key: readFileSync(key), requestCert: true, rejectUnauthorized: false },
    (socket) => {
      clients.push(socket.getPeerCertificate().subject?.CN);
      pipeline(socket, connect(join(host, SOCKET)), socket, () => {});
    },
  );
  const server = createServer((socket) =>
    socket.once('data', (request) => {
      // A request for TLS has 8 bytes.
      if (request.length === 8) socket.write('S', () => secure.emit('connection', socket));
      else socket.destroy();
    }),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterThisTest(async () => server.close());
  return { clients, at: (name, query) => `postgresql://${user}@${name}:${server.address().port}/${database}?${query}` };
}

test('pg_dump connects with just those TLS options with which the server does', async () => {
  const { db, databaseUrl, dataDir } = await testServices();
  const [own, other] = [certificate('localhost'), certificate('client')];
  const { at, clients } = await behindTls(databaseUrl, own);
  const program = programFor('pg_dump', await serverMajor(db));
  const works = (attempt) =>
    attempt.then(
      () => true,
      () => false,
    );
  const cases = [
    [false, at('localhost', 'sslmode=disable')],
    [false, at('localhost', 'ssl=true')],
    [false, at('localhost', 'sslmode=require')],
    [true, at('localhost', 'ssl=no-verify')],
    [true, at('localhost', `sslmode=no-verify&sslrootcert=${other.cert}`)],
    [false, at('localhost', `sslmode=verify-full&sslrootcert=${other.cert}`)],
    [false, at('127.0.0.1', `sslrootcert=${own.cert}`)],
    [true, at('127.0.0.1', `uselibpqcompat=true&sslmode=verify-ca&sslrootcert=${own.cert}`)],
    [true, at('localhost', `sslrootcert=${own.cert}&sslcert=${other.cert}&sslkey=${other.key}`)],
  ];
  for (const [connects, url] of cases) {
    const client = new pg.Client(url);
    const server = await works(client.connect().finally(() => client.end()));
    const dump = await works(runProgram(program, url, ['--data-only', '--table=heartbeat']));
    expect({ url, server, dump }).toEqual({ url, server: connects, dump: connects });
  }
  expect(clients.slice(-2)).toEqual(['client', 'client']);

  // An authority that Node trusts, as it does the public ones, and of which libpq knows nothing.
  const env = { DATABASE_URL: at('localhost', 'sslmode=verify-full'), NODE_EXTRA_CA_CERTS: own.cert };
  expect(await runCli(['backup', tempFolder(), '--data', dataDir], { env })).toMatchObject({ status: 0, stderr: '' });
});
