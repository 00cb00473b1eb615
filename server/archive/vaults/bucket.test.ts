import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import {
  DeleteObjectCommand,
  GetObjectRetentionCommand,
  PutObjectCommand,
  PutObjectRetentionCommand,
} from '@aws-sdk/client-s3';
import { expect, test, vi } from 'vitest';
import { startArchiving } from '../../../jobs/archive';
import { PIECE_BYTES } from '../../intake/content';
import { afterThisTest, recordingLogger } from '../../runtime/testing';
import { Archiver } from '../archiver';
import { startMinio, stubCredentials } from '../testing/minio';
import { office, openArchive } from '../testing/office';
import { BucketVault } from './bucket';

test('an archived version cannot be deleted, nor hidden by a delete marker or a newer one', async () => {
  const { client, bucket } = await startMinio();
  const { process, run, seal, state, objects, verify } = await office({
    settings: await bucket('invoices', { prefix: '/acme/' }),
  });
  await process('INV-1');
  await run().then(seal);
  expect(await state('INV-1')).toBe('Archived');

  const archived = await objects('INV-1');
  expect(archived).toHaveLength(2);
  for (const { name, version, retain_until } of archived) {
    const object = { Bucket: 'invoices', Key: `acme/${name}`, VersionId: version };
    const { Retention } = await client.send(new GetObjectRetentionCommand(object));
    expect(Retention).toEqual({ Mode: 'GOVERNANCE', RetainUntilDate: retain_until });
    await expect(client.send(new DeleteObjectCommand(object))).rejects.toThrow(/WORM/);
  }
  for (const name of [...archived.map(({ name }) => name), 'seals/0000000001.json']) {
    await client.send(new PutObjectCommand({ Bucket: 'invoices', Key: `acme/${name}`, Body: 'other' }));
    await client.send(new DeleteObjectCommand({ Bucket: 'invoices', Key: `acme/${name}` }));
  }
  expect(await verify()).toMatchObject({ faults: [], objects: 2, seals: { count: 1 } });

  const [{ name, version }] = archived;
  const original = { Bucket: 'invoices', Key: `acme/${name}`, VersionId: version };
  await client.send(new DeleteObjectCommand({ ...original, BypassGovernanceRetention: true }));
  expect((await verify()).faults).toMatchObject([{ key: 'INV-1', message: `${name} is missing from the archive` }]);
});

test("in compliance mode not even the bucket's owner can undo the lock", async () => {
  const { client, bucket } = await startMinio();
  const { receive, run, objects } = await office({ settings: await bucket('invoices', { mode: 'compliance' }) });
  await receive('INV-1');
  await run();
  const [{ name, version }] = await objects('INV-1');
  const object = { Bucket: 'invoices', Key: name, VersionId: version, BypassGovernanceRetention: true };
  await expect(client.send(new DeleteObjectCommand(object))).rejects.toThrow(/WORM/);
  const Retention = { Mode: 'COMPLIANCE', RetainUntilDate: new Date(Date.now() + 60_000) };
  await expect(client.send(new PutObjectRetentionCommand({ ...object, Retention }))).rejects.toThrow(/WORM/);
});

test('a large original goes to a bucket in pieces, and a write whose pieces fail says why', async () => {
  const { bucket } = await startMinio();
  const { process, run, archive, verify } = await office({ settings: await bucket('invoices') });
  await process('INV-1', { blankLines: 2.5 * PIECE_BYTES });
  await run();
  expect(await verify()).toMatchObject({ faults: [], objects: 2, invoices: { archived: 1 } });

  let readings = 0;
  async function* pieces() {
    yield Buffer.alloc(PIECE_BYTES);
    if (++readings > 1) throw new Error('The database went away');
  }
  const vault = await archive.vaults.current();
  const written = vault.write('originals/broken', { size: 2 * PIECE_BYTES, pieces }, archive.vaults.retainUntil());
  await expect(written).rejects.toThrow('The database went away');
});

test("a large original arrives whole when it is sent on to its bucket's region", async () => {
  const received: number[] = [];
  const server = createServer(async (request, response) => {
    received.push((await buffer(request)).length);
    if (request.headers.authorization.includes('/eu-west-3/')) response.writeHead(200, { 'x-amz-version-id': 'v1' });
    else response.writeHead(301, { 'x-amz-bucket-region': 'eu-west-3' });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stopper = new AbortController();
  afterThisTest(async () => {
    stopper.abort();
    server.close();
    vi.restoreAllMocks();
  });
  stubCredentials();
  const warnings = vi.spyOn(console, 'warn');
  const settings = { bucket: 'invoices', endpoint: `http://127.0.0.1:${server.address().port}` };
  const vault = new BucketVault('s3://invoices', settings, { abortSignal: stopper.signal });
  async function* pieces() {
    yield* [Buffer.alloc(PIECE_BYTES), Buffer.alloc(1)];
  }
  const size = PIECE_BYTES + 1;
  expect(await vault.write('large', { size, pieces }, new Date())).toEqual({ name: 'large', version: 'v1' });
  expect(received).toEqual([size, size]);
  expect(warnings).not.toHaveBeenCalled();
});

test('a bucket without Object Lock is refused, and the invoice waits', async () => {
  const { bucket } = await startMinio();
  const { process, cli, verify } = await office({ settings: await bucket('plain', { locked: false }) });
  await process('INV-1');
  expect(await cli('archive', 'run')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^edicycle: The bucket plain has no Object Lock.*\n$/),
  });
  expect(await verify()).toMatchObject({ objects: 0, pending: { originals: 1, histories: 1 } });
});

test('a server that goes away mid-flight loses nothing, is logged once, and is caught up with', async () => {
  const minio = await startMinio();
  const { logger, messages } = recordingLogger();
  const { services, process, rows, verify } = await office({ settings: await minio.bucket('invoices'), logger });
  for (let number = 0; number < 40; number++) await process(`INV-${number}`);
  const { write } = BucketVault.prototype;
  const writes = vi.spyOn(BucketVault.prototype, 'write').mockImplementation(async function (...given) {
    if (writes.mock.calls.length === 30) await minio.kill();
    return write.apply(this, given);
  });
  const passes = vi.spyOn(Archiver.prototype, 'run');
  afterThisTest(async () => vi.restoreAllMocks());
  afterThisTest(startArchiving(services).close);

  await expect
    .poll(() => passes.mock.settledResults.filter(({ type }) => type === 'rejected').length)
    .toBeGreaterThan(1);
  expect(await rows("select from cycle where state = 'Archived'")).toEqual([]);
  expect((await verify()).faults).toContainEqual({ message: expect.stringContaining('Cannot use s3://invoices') });

  await minio.start();
  await expect
    .poll(() => messages)
    .toEqual([expect.stringContaining('Archiving has stopped'), 'Archiving works again.']);
  expect(await verify()).toMatchObject({ faults: [], objects: 80, invoices: { received: 40, archived: 40 } });
});

test('a change of vault leaves what was archived readable, and the seals in one chain', async () => {
  const { bucket } = await startMinio();
  const { services, receive, report, process, run, seal, settings, rows, cli } = await office();
  await receive('INV-0');
  for (const [number, text] of ['', await bucket('first'), await bucket('second'), ''].entries()) {
    settings(text);
    await process(`INV-${number + 1}`);
    await run().then(seal);
  }
  settings(await bucket('third'));
  for (const step of ['erp ack', 'processed']) await report('INV-0', step);
  const { archiver, signal } = openArchive(services);
  await archiver.run(signal);

  expect(await rows('select distinct vault from archive_object')).toHaveLength(4);
  const { stdout, stderr } = await cli('verify', '--json');
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { faults: [], objects: 10, seals: { count: 4 }, invoices: { archived: 5 } },
    '',
  ]);
});

test('an earlier bucket that is away holds up only the invoices that have a file in it', async () => {
  const minio = await startMinio();
  const { receive, report, process, run, settings, state } = await office({
    settings: await minio.bucket('earlier'),
    logger: recordingLogger().logger,
  });
  await receive('INV-1');
  await run();
  await minio.kill();
  settings('');
  for (const step of ['erp ack', 'processed']) await report('INV-1', step);
  await process('INV-2');
  expect((await run()).failures).toContainEqual(expect.stringMatching(/INV-1.*Cannot use s3:..earlier/));
  expect([await state('INV-1'), await state('INV-2')]).toEqual(['Processed', 'Archived']);
});
