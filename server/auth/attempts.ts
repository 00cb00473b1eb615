// The limit on failed sign-ins. The counts are in the database, so that all web processes share them.
import { hash } from 'node:crypto';
import type { Services } from '../runtime/services';
import { Refusal } from './refusal';

/** Where an attempt comes from. */
export interface Visitor {
  address?: string;
  /** Stands for a browser that has signed in under this name before. */
  browser?: string;
}

const WINDOW = '5 minutes';
/** Password checks share a small thread pool with all file work. */
const MOST_AT_ONCE = 16;
let underWay = 0;

const COUNT = `INSERT INTO sign_in_count VALUES ($1, 1, now() + interval '${WINDOW}')
  ON CONFLICT (key) DO UPDATE SET count = sign_in_count.count + 1
  RETURNING count, ceil(extract(epoch FROM ends_at - now()) / 60)::int AS minutes`;

/** The narrowest first, so that one address cannot use up a name's. A known browser shares none with strangers. */
function limitsOf(name: string, { address, browser }: Visitor) {
  // People also type their password in place of their name, so no name is kept.
  const limit = (most: number, counted: object) => ({ most, key: hash('sha256', JSON.stringify(counted)) });
  if (browser) return [limit(10, { name, browser })];
  return [limit(10, { name, address }), limit(100, { address }), limit(100, { name })];
}

const tooMany = (minutes: number) =>
  new Refusal(429, `Too many attempts to sign in. Try again in ${minutes} min.`, { minutes });

/** Runs one attempt, which gives null when it fails. Known and unknown names are limited alike. */
export async function limited<Result>(
  { db }: Services,
  name: string,
  visitor: Visitor,
  attempt: () => Promise<Result | null>,
): Promise<Result | null> {
  const limits = limitsOf(name, visitor);
  await db.query('DELETE FROM sign_in_count WHERE ends_at <= now()');
  // Counted before the outcome is known, so that attempts made at once cannot pass the limit.
  for (const { key, most } of limits) {
    const [counted] = (await db.query<{ count: number; minutes: number }>(COUNT, [key])).rows;
    if (counted && counted.count > most) throw tooMany(Math.max(counted.minutes, 1));
  }
  if (underWay >= MOST_AT_ONCE && !visitor.browser) throw tooMany(1);
  underWay += 1;
  const result = await attempt().finally(() => underWay--);
  if (result !== null)
    for (const { key } of limits) await db.query('UPDATE sign_in_count SET count = count - 1 WHERE key = $1', [key]);
  return result;
}
