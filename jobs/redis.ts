import { Redis } from 'ioredis';
import type { Closer } from '../server/runtime/closer';
import { withoutSecrets } from '../server/runtime/database';

const RECONNECT_MS = 100;
const FIRST_ANSWER_MS = 10_000;

/** Fails at once if Redis cannot be used now. Later it reconnects for as long as it takes. */
export async function connectRedis(url: string, report: (error: Error) => void, closer: Closer): Promise<Redis> {
  if (!/^(rediss?:\/\/|\/)/.test(url)) throw new Error('REDIS_URL must look like redis://host:6379.');
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  closer.add(() => redis.disconnect());
  const memory = await new Promise<string>((resolve, reject) => {
    setTimeout(reject, FIRST_ANSWER_MS, new Error('it does not answer')).unref();
    redis.on('error', reject).info('memory').then(resolve, reject);
  }).catch((cause) => {
    throw new Error(`Cannot reach Redis at ${withoutSecrets(url)}: ${cause.message || cause.code}`, { cause });
  });
  // INFO and not CONFIG, which hosted services forbid.
  const policy = /^maxmemory_policy:(\S+)/m.exec(memory)?.[1] ?? 'noeviction';
  if (policy !== 'noeviction') {
    throw new Error(
      `Redis at ${withoutSecrets(url)} may evict jobs (${policy}). Set its maxmemory-policy to noeviction.`,
    );
  }
  return redis.on('error', report);
}
