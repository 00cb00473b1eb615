import { Socket } from 'node:net';
import pg from 'pg';
import { socketsTo } from '../store/sockets';
import { openPool } from './database';
import type { Outages } from './outages';

/**
 * Counted in ticks and not by the clock, so that a pause of our own is not blamed on the database. A new connection
 * may be slow for other reasons: one name server that is down costs it five seconds.
 */
const PATIENCE_SECONDS = { open: 5, opening: 15 };

const silenceOf = (seconds: number) => () =>
  Object.assign(new Error(`PostgreSQL has not answered for ${seconds} s.`), { code: 'ETIMEDOUT' });

/**
 * Makes a database that hangs look like one that has died, from which all its users recover. It asks on a connection
 * of its own, so no statement needs a timer, and one that is merely long is left alone. Gives the way to stop.
 */
export async function watchDatabase(url: string, outages: Outages): Promise<() => Promise<void>> {
  const sockets = socketsTo(url);
  let own: Socket | undefined;
  function stream(): Socket {
    own = new Socket();
    return own;
  }
  const pool = openPool(url, { max: 1, idleTimeoutMillis: 0, connectionTimeoutMillis: 0, stream });
  pool.on('error', () => {});
  let waited: number | undefined;
  let patience = 0;

  async function ask(): Promise<void> {
    waited = 0;
    patience = pool.idleCount > 0 ? PATIENCE_SECONDS.open : PATIENCE_SECONDS.opening;
    const failure = await pool.query('select').then(
      () => undefined,
      (error: unknown) => error,
    );
    waited = undefined;
    outages.databaseIsAway = failure !== undefined;
    // A refusal of the database's own is an answer too.
    if (!failure || failure instanceof pg.DatabaseError) sockets.admit();
  }

  const ticker = setInterval(() => {
    if (waited === undefined) void ask();
    else if (++waited >= patience) {
      const silence = silenceOf(patience);
      outages.databaseIsAway = true;
      sockets.cut(silence);
      // After a failover, only a new connection would ever be answered.
      own?.destroy(silence());
    }
  }, 1000);
  await ask();

  return async () => {
    clearInterval(ticker);
    const ended = pool.end();
    own?.destroy();
    await ended;
    sockets.admit();
  };
}
