import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { invoice } from '../../intake/testing/x12';
import { afterThisTest, runCli, testServices } from '../../runtime/testing';
import { chainNext, chainStart } from '../../store/chain';
import { COMMAND_LINE_ACTOR } from '../../store/types';
import { DAY } from '../../time';
import { Archive } from '../archive';
import { loadInvoiceCycles } from '../histories';
import { verify } from '../proof/verify';

export const TODAY = new Date().toISOString().slice(0, 10);

/** Moves this process's clock, until the test ends. */
export function yearsLater(years: number) {
  vi.setSystemTime(Date.now() + years * 366 * DAY);
  afterThisTest(async () => vi.useRealTimers());
}

export function openArchive(services) {
  const archive = new Archive(services);
  afterThisTest(() => archive.close());
  return archive;
}

/** An installation that receives invoices, and the few things that a story does with its archive. */
export async function office(options = {}) {
  const services = await testServices(options);
  const archive = openArchive(services);
  const root = join(services.dataDir, 'archive');
  const rows = async (text, ...values) => (await services.db.query(text, values)).rows;
  const cycle = async (key) =>
    (await rows("select * from cycle where key = $1 and process = 'inbound-invoice'", key))[0];

  async function send(target, name) {
    const at = Date.now();
    const request = { actorId: COMMAND_LINE_ACTOR, receivedAt: at, target, event: { name, at } };
    return (await services.store.submit([request]))[0];
  }
  const report = async (key, name) => send({ cycle: (await cycle(key)).id }, name);

  async function receive(key, options = {}) {
    const bytes = Buffer.concat([invoice(key, '', 50000, options), Buffer.alloc(options.blankLines ?? 0, '\n')]);
    await services.intake.receive({ bytes, actorId: COMMAND_LINE_ACTOR, name: `${key}.edi` });
    return bytes;
  }
  /** Receives an invoice and takes it to Processed. */
  async function process(key, options?) {
    const bytes = await receive(key, options);
    for (const step of ['erp ack', 'processed']) await report(key, step);
    return bytes;
  }

  return {
    services,
    archive,
    root,
    rows,
    cycle,
    send,
    report,
    receive,
    process,
    run: () => archive.archiver.run(archive.signal),
    seal: () => archive.sealer.seal(archive.signal),
    verify: () => verify(archive),
    state: async (key) => (await cycle(key)).state,
    /** An invoice's original, then its histories. */
    objects: (key) => rows('select * from archive_object where key = $1 order by seq', key),
    files: (kind) => filesUnder(join(root, kind)),
    settings: (text) => writeFileSync(join(services.dataDir, 'edicycle.yaml'), text),
    cli: (...args) => runCli([...args, '--data', services.dataDir], { env: { DATABASE_URL: services.databaseUrl } }),

    /** What someone who knows the format would do after editing a history. */
    async rehash(key) {
      const [{ cycle: identity, history }] = await loadInvoiceCycles(services.db, [(await cycle(key)).id]);
      let head = chainStart(identity);
      for (const link of history) {
        head = chainNext(head, link);
        await rows(
          "update history set hash = decode($1, 'hex') where cycle_id = $2 and seq = $3",
          head,
          identity.id,
          link.seq,
        );
      }
      await rows(
        "update cycle set head = decode($1, 'hex'), seq = $2 where id = $3",
        head,
        history.length,
        identity.id,
      );
    },
  };
}

export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

export function edit(file, change) {
  chmodSync(file, 0o600);
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
