// The two ways to install edicycle, and the ways in which each is killed.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { vi } from 'vitest';
import type { Dice } from '../../demo/dice';
import { startKafka } from '../../server/outbox/testing/kafka';
import { Cluster } from '../../server/runtime/cluster/cluster';
import { findPostmaster, stopPostmaster } from '../../server/runtime/cluster/postmaster';
import {
  afterThisTest,
  databaseProcesses,
  dataFolder,
  killAll,
  startRedis,
  tempFolder,
  ticketProcess,
} from '../../server/runtime/testing';
import { PATIENT, Server } from './server';

export const TIMER_MS = 2000;
export const HOOKED = ['edi.ticket.', 'edi.escalation.', 'edi.po.'];

export interface Layout {
  dataDir: string;
  env: { DATABASE_URL?: string };
  webs: Server[];
  servers: Server[];
  kafka?: Awaited<ReturnType<typeof startKafka>>;
  /** Each ends once what it killed runs again. */
  blows: Record<string, () => Promise<unknown>>;
}

const folderWith = ({ destinations = {}, ...more } = {}) =>
  dataFolder({
    processes: { ticket: ticketProcess(`${TIMER_MS / 1000}s`) },
    settings: JSON.stringify({
      us: { identifiers: ['SHOP'] },
      inbox: [{ path: 'inbox', pattern: '{messageId}', stableFor: '0.2s' }],
      deliveries: { firstRetry: '0.1s', longestRetry: '0.5s', attempts: 1000 },
      destinations: {
        hook: {
          kind: 'webhook',
          types: HOOKED.map((type) => `${type}*`),
          urlEnv: 'HOOK_URL',
          secretEnv: 'HOOK_SECRET',
        },
        ...destinations,
      },
      ...more,
    }),
  });

/** All of it at once, or the postmaster alone, which leaves its backends to notice. */
function killDatabase(home: string, dice: Dice): void {
  killAll(dice.chance(0.7) ? databaseProcesses(home) : [findPostmaster(join(home, 'postgres')).pid]);
}

/** Whoever has a share in the cluster starts it again. */
async function crashDatabase(home: string, dice: Dice): Promise<void> {
  const postmaster = () => findPostmaster(join(home, 'postgres'));
  const { pid } = postmaster();
  killDatabase(home, dice);
  await vi.waitUntil(() => {
    const now = postmaster();
    return now?.ready && now.pid !== pid;
  }, PATIENT);
}

/** One time in four it is killed again, somewhere in its start-up. */
async function crash(server: Server, dice: Dice, meanwhile = () => {}): Promise<void> {
  const dead = server.stop('SIGKILL');
  meanwhile();
  await dead;
  if (dice.chance(0.25)) {
    server.launch();
    await sleep(dice.whole(200, 1500));
    await server.stop('SIGKILL');
  }
  await server.start();
}

async function single(dice: Dice): Promise<Layout> {
  const dataDir = folderWith();
  afterThisTest(() => stopPostmaster(join(dataDir, 'postgres'), 'SIGQUIT'));
  const server = new Server(['--data', dataDir, '--port', '0']);
  await server.start();
  const blows = {
    serve: () => crash(server, dice),
    PostgreSQL: () => crashDatabase(dataDir, dice),
    'serve and PostgreSQL': () => crash(server, dice, () => killDatabase(dataDir, dice)),
  };
  return { dataDir, env: {}, webs: [server], servers: [server], blows };
}

async function scaled(dice: Dice): Promise<Layout> {
  const home = tempFolder();
  const [cluster, redis, kafka] = await Promise.all([Cluster.join(home), startRedis(), startKafka()]);
  afterThisTest(() => cluster.leave());
  // The mock makes a topic when it is first written to.
  await kafka.write('erp', []);
  const bus = { kind: 'kafka', types: ['edi.escalation.*'], topic: 'escalations' };
  const dataDir = folderWith({ erpEvents: 'erp', destinations: { bus } });
  const env = { DATABASE_URL: cluster.url(), REDIS_URL: redis.url };
  const twoOf = (role) => [1, 2].map(() => new Server(['--data', dataDir, '--role', role, '--port', '0'], env));
  const [webs, workers] = [twoOf('web'), twoOf('worker')];
  const servers = [...webs, ...workers];
  await Promise.all(servers.map((server) => server.start()));
  const blows = {
    'a web server': () => crash(dice.some(webs, 1)[0], dice),
    'a worker': () => crash(dice.some(workers, 1)[0], dice),
    PostgreSQL: () => crashDatabase(home, dice),
    async Redis() {
      await redis.kill();
      await sleep(dice.whole(0, 1000));
      await redis.start();
    },
    async 'the queue, wiped'() {
      const client = new Redis(redis.url);
      await client.flushall().finally(() => client.disconnect());
    },
  };
  return { dataDir, env, webs, servers, kafka, blows };
}

export const LAYOUTS = { single, scaled };
