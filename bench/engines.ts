// edicycle and its peers, each behind the interface that the workload drives.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callJson } from './http';
import type { Installation } from './installation';
import { type Run, until } from './measuring';
import { stateAfter } from './peers/machine';
import { freePort, Program, scratchFolder, tidily } from './programs';
import { Driver, type Engine, type EngineFigures, type OrderEvent, SINGLY } from './workload';

export const PEERS = join(import.meta.dirname, 'peers');
const runTypeScript = (file: string, ...args: unknown[]): Program =>
  new Program([process.execPath, '--import', 'tsx', file, ...args.map(String)], { NODE_ENV: 'production' });

/** Temporal's packages are large, so they are the `dev` ones, and come only when asked for. */
export async function installPeers(temporal: boolean): Promise<void> {
  const [lockfile, installed] = [join(PEERS, 'package-lock.json'), join(PEERS, 'node_modules', '.installed-from')];
  const current = existsSync(installed) && readFileSync(installed).equals(readFileSync(lockfile));
  if (current && (!temporal || existsSync(join(PEERS, 'node_modules', '@temporalio', 'worker')))) return;
  console.error("Installing the peers' packages in bench/peers...");
  const flags = [temporal ? '--include=dev' : '--omit=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  await new Program(['npm', 'ci', '--prefix', PEERS, ...flags]).output();
  copyFileSync(lockfile, installed);
}

export async function ourEngine(installation: Installation): Promise<Engine> {
  const before = await installation.count('CLOSED');
  return {
    send: (events) => installation.send(events),
    repeat: (events) => installation.send(events, 'duplicate'),
    finished: async () => (await installation.count('CLOSED')) - before,
  };
}

const bytesUnder = (folder: string): number =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size, 0);

/** Two partitions, one for each core, and its log synced at every commit. */
const restateSettings = (data: string, [node, ingress, admin]: number[]) => `
base-dir = ${JSON.stringify(data)}
default-num-partitions = 2
disable-telemetry = true
log-filter = "error"
listen-mode = "tcp"
bind-ip = "127.0.0.1"
bind-address = "127.0.0.1:${node}"
advertised-host = "127.0.0.1"
advertised-address = "http://127.0.0.1:${node}/"
ingress.bind-address = "127.0.0.1:${ingress}"
admin.bind-address = "127.0.0.1:${admin}"
log-server.rocksdb-disable-wal-fsync = false
`;

export function measureRestate({ sized }: Run): Promise<EngineFigures> {
  return tidily(async () => {
    const folder = scratchFolder();
    const [data, settings] = [join(folder, 'data'), join(folder, 'restate.toml')];
    const service = runTypeScript(join(PEERS, 'restate.ts'));
    const [uri] = await service.prints(/http:\S+(?=\n)/);
    const ports = await Promise.all([freePort(), freePort(), freePort()]);
    const [, ingress, admin] = ports.map((port) => `http://127.0.0.1:${port}`);
    writeFileSync(settings, restateSettings(data, ports));
    const binary = `node_modules/@restatedev/restate-server-${process.platform}-${process.arch}/bin/restate-server`;
    const server = new Program([join(PEERS, binary), '--no-logo', '--config-file', settings]);

    const sendOne = async (event: OrderEvent) =>
      assert.equal(
        await callJson(`${ingress}/order/${event.key}/take`, { 'idempotency-key': event.id }, event),
        stateAfter(event),
      );
    const send = (events: OrderEvent[]) => Promise.all(events.map(sendOne));
    async function finished(): Promise<number> {
      const query = `SELECT count(*) AS closed FROM state WHERE key = 'state' AND value_utf8 = '"CLOSED"'`;
      return Number((await callJson<{ rows: { closed: number }[] }>(`${admin}/query`, {}, { query })).rows[0]?.closed);
    }

    async function measure() {
      const registered = () => callJson(`${admin}/deployments`, {}, { uri }).then(finished);
      await until(
        'Restate to start',
        async () => server.child.killed || (await registered().catch(() => {})) === 0,
        200,
      );
      const empty = bytesUnder(data);
      const driver = new Driver({ send, repeat: send, finished });
      await driver.warmUp({ orders: sized(300), ...SINGLY });
      const eventsPerSecond = await driver.eventsPerSecond({ orders: sized(2000), ...SINGLY });
      return { eventsPerSecond, ...(await driver.latency(sized(100, 5))), empty, orders: driver.orders };
    }
    const { empty, orders, ...figures } = await service.outlives(server.outlives(measure()));
    // It writes out what it holds in memory as it stops.
    await server.stop();
    return { ...figures, bytesPerCycle: (bytesUnder(data) - empty) / orders };
  });
}

export function measureTemporal({ sized }: Run): Promise<EngineFigures> {
  return tidily(async () => {
    const data = scratchFolder();
    const [port, http, metrics] = await Promise.all([freePort(), freePort(), freePort()]);
    const server = new Program(
      [
        ...[process.env.TEMPORAL_BIN ?? 'temporal', 'server', 'start-dev', '--headless', '--ip=127.0.0.1'],
        ...[`--port=${port}`, `--http-port=${http}`, `--metrics-port=${metrics}`, '--log-level=error'],
        ...[`--db-filename=${join(data, 'temporal.db')}`, '--sqlite-pragma=journal_mode=WAL'],
        '--sqlite-pragma=synchronous=FULL',
      ],
      { TEMPORAL_VERSION_CHECK_DISABLED: '1' },
    );
    await server.prints(/Server:/);
    const file = join(data, 'temporal.db');
    const empty = statSync(file).size;
    const worker = runTypeScript(join(PEERS, 'temporal.ts'), port, sized(100), sized(500), sized(50, 5));
    const { orders, ...figures } = JSON.parse(await server.outlives(worker.output()));
    await server.stop();
    return { ...figures, bytesPerCycle: (statSync(file).size - empty) / orders };
  });
}
