// The other features, each on a small installation and on one ten times as large.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chunk } from 'es-toolkit';
import { counted, median } from '../figures';
import { CLI, Installation } from '../installation';
import { type Measure, millisecondsOf, range, until } from '../measuring';
import { populate } from '../million/population';
import { fileOf, folderOf, keyOf, orderOf } from '../paperwork';
import { atEnd, Program, scratchFolder, tidily } from '../programs';
import { BULK, eventOf } from '../workload';
import { createDue } from './deadlines';

const PROCESS = 'purchase-order';

interface Scene {
  installation: Installation;
  size: number;
  /** The ids of the messages that the webhook has had, with any repeats. */
  received: unknown[];
  /** A file with the order's definition, changed to chase a confirmation sooner. */
  draft: string;
  source: string;
}

/** Checks its own result, and gives its milliseconds. */
type Feature = (scene: Scene) => Promise<number>;

async function usually(work: () => Promise<string>, shows: RegExp): Promise<number> {
  const times: number[] = [];
  for (const _ of range(3)) times.push(await millisecondsOf(async () => assert.match(await work(), shows)));
  return median(times);
}

/** These should take as long, however many cycles there are. */
const STEADY: Record<string, Feature> = {
  '`where`': ({ installation }) => usually(() => installation.run('where', keyOf(orderOf(0))), /4500000000/),
  'Scorecards over a year': ({ installation }) =>
    usually(() => installation.get('/scorecards?months=12'), /\bS\d{3}\b/),
};

/** These should take time in proportion. The last three add cycles, so their order matters. */
const GROWING: Record<string, Feature> = {
  async 'Export as CSV'({ installation }) {
    const cycles = await installation.count();
    return millisecondsOf(async () =>
      assert.equal((await installation.get('/api/v1/cycles.csv')).trim().split('\n').length, cycles + 1),
    );
  },
  '`verify`': ({ installation }) =>
    millisecondsOf(async () => assert.equal(JSON.parse(await installation.run('verify', '--json')).ok, true)),
  'What-if': ({ installation, draft }) =>
    millisecondsOf(async () =>
      assert.match(await installation.run('process', 'what-if', PROCESS, draft), /\b45\d{8}\b/),
    ),
  async 'Delivery to a webhook'({ installation, size, received }) {
    installation.configure(
      'destinations: { hook: { kind: webhook, types: [edi.po.sent], urlEnv: HOOK, secretEnv: HOOK_SECRET } }',
    );
    const events = range(size, 1_000_000).map((order) => eventOf(order, 0));
    return millisecondsOf(async () => {
      for (const batch of chunk(events, BULK.batch)) await installation.send(batch);
      await until('every delivery', async () => received.length >= size);
    });
  },
  async 'A bulk postponement'({ installation, size }) {
    await createDue(installation, range(size, 2_000_000), () => Date.now());
    await installation.settle();
    return millisecondsOf(async () => {
      const { id } = await installation.call<{ id: string }>('/bulk', { filter: { reason: 'not-sent' } });
      await installation.call(`/bulk/${id}/start`, {
        action: 'postpone',
        until: new Date(Date.now() + 1e9),
        reason: 'Measuring',
      });
      const progress = () => installation.call<{ status: string; done: number }>(`/bulk/${id}`);
      await until('the bulk action', async () => (await progress()).status === 'finished');
      assert.equal((await progress()).done, size);
    });
  },
  async Migration({ installation, size, source }) {
    mkdirSync(join(installation.dataDir, 'processes'), { recursive: true });
    writeFileSync(join(installation.dataDir, 'processes', `${PROCESS}.yaml`), source);
    return millisecondsOf(async () => {
      const printed = await installation.run(
        'process',
        'migrate',
        PROCESS,
        '--apply',
        '--reason',
        'Measuring',
        '--json',
      );
      assert(JSON.parse(printed).moved >= 2 * size, printed);
    });
  },
};

async function measure(size: number): Promise<Map<string, number>> {
  const received: unknown[] = [];
  const hook = createServer((request, response) => {
    received.push(request.headers['webhook-id']);
    request.resume().on('end', () => response.end());
  }).listen(0, '127.0.0.1');
  atEnd(() => hook.close());
  await once(hook, 'listening');
  const installation = new Installation();
  await populate(installation, size, {
    HOOK: `http://127.0.0.1:${(hook.address() as AddressInfo).port}/`,
    HOOK_SECRET: `whsec_${randomBytes(32).toString('base64')}`,
  });
  const source = (await installation.run('process', 'print', PROCESS)).replaceAll(
    'confirmation-due or 7d',
    'confirmation-due or 5d',
  );
  const draft = join(scratchFolder(), `${PROCESS}.yaml`);
  writeFileSync(draft, source);

  const times = new Map<string, number>();
  for (const [name, feature] of Object.entries({ ...STEADY, ...GROWING })) {
    await installation.settle();
    times.set(name, await feature({ installation, size, received, draft, source }));
  }
  assert.deepEqual([received.length, new Set(received).size], [size, size], 'Not each message came once.');
  return times;
}

export const wide: Measure = async function* ({ sized }) {
  const printed =
    (...command: string[]) =>
    () =>
      new Program(command).output();
  const against = { name: 'Node alone', figure: await usually(printed(process.execPath, '-p', '1'), /1/) };
  const file = join(folderOf([fileOf('X12', 'order', [orderOf(0)])]), '0.edi');
  yield {
    work: '`--help`',
    unit: ' ms',
    ours: await usually(printed(...CLI, '--help'), /ingest/),
    against,
    limit: 300,
  };
  const inspection = await usually(printed(...CLI, 'inspect', file), /4500000000/);
  yield { work: '`inspect` of one order', unit: ' ms', ours: inspection, against, limit: 300 };

  const few = sized(1000, 30);
  const [small, large] = [await tidily(() => measure(few)), await tidily(() => measure(few * 10))];
  for (const [name, ours] of large) {
    const against = { name: counted(few), figure: small.get(name) };
    yield { work: `${name}, ${counted(few * 10)} cycles`, unit: ' ms', ours, against, atMost: name in STEADY ? 2 : 12 };
  }
};
