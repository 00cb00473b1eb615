import {
  type BackendFactory,
  createPostgresBackend,
  createRedisBackend,
  type IQueueBackend,
  Queue,
  Worker,
} from 'bullmq';
import type { Closer } from '../server/runtime/closer';
import type { Services } from '../server/runtime/services';
import { socketsTo } from '../server/store/sockets';
import { connectRedis } from './redis';

/** A job carries nothing: what there is to do is in PostgreSQL. */
type JobName = 'deadline' | 'tick';
export type Enqueue = (name: JobName, delay?: number) => Promise<unknown>;

interface QueueUser {
  run(name: JobName): Promise<void>;
  report(error: Error): void;
}

/** Tells this installation's queue from that of another on the same Redis. */
async function queueName({ db }: Services): Promise<string> {
  const { rows } = await db.query('SELECT id FROM _prisma_migrations ORDER BY migration_name LIMIT 1');
  return `edicycle-${rows[0].id}`;
}

/** Starts a BullMQ queue and its worker, on Redis if there is an address, else on the database. */
export async function openQueue(
  services: Services,
  redisUrl: string | undefined,
  { run, report }: QueueUser,
  closer: Closer,
): Promise<Enqueue> {
  const name = await queueName(services);

  async function open<Backend extends IQueueBackend, Connection>(
    connection: Connection,
    backend: BackendFactory<Backend, Connection>,
  ): Promise<Enqueue> {
    const queue = new Queue(name, { connection, streams: { events: { maxLen: 100 } } }, backend).on('error', report);
    closer.add(() => queue.close());
    await queue.waitUntilReady();
    // BullMQ's own pause after a lost connection is 15 s, which a deadline cannot afford.
    const options = { connection, concurrency: 4, runRetryDelay: 100, drainDelay: 1 };
    const worker = new Worker(name, (job) => run(job.name as JobName), options, backend).on('error', report);
    closer.add(() => worker.close(true));
    await worker.waitUntilReady();
    // BullMQ numbers the jobs: an id of our own would be ignored in silence while an older job still had it.
    return (job, delay) => queue.add(job, {}, { delay, removeOnComplete: true, removeOnFail: true });
  }

  if (redisUrl) return open(await connectRedis(redisUrl, report, closer), createRedisBackend);
  const connectionString = services.databaseUrl;
  const stream = socketsTo(connectionString).open;
  return open({ connectionString, stream, migrate: true, max: 3 }, createPostgresBackend);
}
