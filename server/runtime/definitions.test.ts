import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restoreBuiltIn } from '../operations/processes';
import { builtInOffer } from './definitions';
import { openServices } from './services';
import { afterThisTest, recordingLogger, testServices, ticketProcess } from './testing';

const BROKEN = 'states: [A, B]\ntransitions:\n  A -> NOWHERE: on go\n';

async function save({ dataDir, definitions }, name, text) {
  const file = join(dataDir, 'processes', name);
  if (text === null) rmSync(file);
  else writeFileSync(file, text);
  await definitions.look();
  await definitions.look();
}

async function restart({ dataDir, databaseUrl, logger }) {
  const services = await openServices({ dataDir, databaseUrl, logger });
  afterThisTest(services.close);
  return services;
}

const versionOf = ({ catalogue }, name = 'ticket') => catalogue.current(name)?.version;
const faultsOf = ({ definitions }) => definitions.faults().map(({ file, kind }) => `${file.slice(10)} ${kind}`);

test('a change is a new version, a comment is not, and a bad or missing file leaves the last good one', async () => {
  const { logger, messages } = recordingLogger();
  const services = await testServices({ processes: { ticket: ticketProcess('1h') }, logger });
  await save(services, 'ticket.yaml', `\uFEFF# A comment\n${ticketProcess('60m')}`);
  expect(versionOf(services)).toBe(1);

  writeFileSync(join(services.dataDir, 'processes/ticket.yaml'), ticketProcess('2h').split('timers:')[0]);
  await services.definitions.look();
  await save(services, 'ticket.yaml', ticketProcess('2h'));
  expect(versionOf(services), 'half a file is no version').toBe(2);

  mkdirSync(join(services.dataDir, 'processes/folder.yaml'));
  symlinkSync('loop.yaml', join(services.dataDir, 'processes/loop.yaml'));
  await save(services, '.ticket.yaml', 'an editor left this');
  await save(services, 'huge.yml', '#'.repeat(300_000));
  await save(services, 'ticket.yaml', BROKEN);
  expect(faultsOf(services)).toEqual(
    ['folder.yaml', 'huge.yml', 'loop.yaml', 'ticket.yaml'].map((file) => `${file} invalid`),
  );
  expect(messages).toContainEqual(expect.stringContaining('ticket.yaml:3: Unknown state NOWHERE'));
  expect([versionOf(services), versionOf(await restart(services))]).toEqual([2, 2]);

  rmSync(join(services.dataDir, 'processes'), { recursive: true });
  await services.definitions.look();
  await services.definitions.look();
  expect([versionOf(services), ...faultsOf(services)]).toEqual([2, 'ticket.yaml missing']);
});

test('two installations on one database agree, and an old copy does not come back by itself', async () => {
  const one = await testServices({ processes: { ticket: ticketProcess('1h') } });
  const other = await testServices({ databaseUrl: one.databaseUrl, processes: { ticket: ticketProcess('2h') } });
  await expect.poll(() => versionOf(one), { timeout: 20_000 }).toBe(2);
  expect([versionOf(one), versionOf(other), versionOf(await restart(one))]).toEqual([2, 2, 2]);
  expect(faultsOf(one)).toEqual(['ticket.yaml superseded']);

  await save(one, 'ticket.yaml', ticketProcess('1h'));
  await expect.poll(() => [versionOf(one), versionOf(other)], { timeout: 20_000 }).toEqual([3, 3]);

  const name = 'purchase-order';
  const restore = () =>
    restoreBuiltIn(one, { actorId: 2, name: 'admin', role: 'admin' }, { process: name, reason: 'Back' });
  await save(one, `${name}.yaml`, builtInOffer(name).source.replace('INITIATED timeout 7d', 'INITIATED timeout 2d'));
  await expect(restore()).rejects.toThrow('Remove that file first');
  await save(one, `${name}.yaml`, null);
  expect(versionOf(await restart(one), name), 'the replacement outlives its file').toBe(2);
  await restore();
  expect(one.catalogue.current(name)).toMatchObject({ version: 3, fromFile: false });
});
