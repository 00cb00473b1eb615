import { isFull } from './files';
import { type Logger, quietReporter } from './logger';
import { DATABASE_AWAY, DISK_FULL } from './outage-words';

// The socket's codes; PostgreSQL's for a lost connection, a shutdown and no free connection; Prisma's for the same.
const AWAY_CODE =
  /^(ECONNREFUSED|ECONNRESET|ENOENT|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|08...|57P0[1-3]|53300|P100[128]|P1017|P2024|P2037)$/;
// node-postgres gives these no code, and Prisma passes PostgreSQL's on inside its message.
const AWAY_MESSAGE = /Connection terminated|timeout exceeded when trying to connect|is not queryable|`57P0[1-3]`/;
const FULL_CODE = /^(53100|ENOSPC|EDQUOT)$/;
const FULL_MESSAGE = /`53100`/;
/** How long a write that found no room stands for the state of a disk that cannot be seen from here. */
const REMEMBER_MS = 15_000;

function matches(error: unknown, code: RegExp, message: RegExp): boolean {
  if (!(error instanceof Error)) return false;
  if ('code' in error && code.test(String(error.code))) return true;
  return message.test(error.message) || matches(error.cause, code, message);
}

/** Tells the failures that pass, and after which the same call will work, from all others. */
export class Outages {
  /** As a server's watchdog last found it. */
  databaseIsAway = false;
  private readonly reporters: Record<typeof DATABASE_AWAY | typeof DISK_FULL, (error: Error) => void>;
  private fullUntil = 0;

  /** `clusterHome` holds the database, if that is our own. */
  constructor(
    logger: Logger,
    private readonly clusterHome?: string,
  ) {
    this.reporters = {
      [DATABASE_AWAY]: quietReporter(logger, DATABASE_AWAY),
      [DISK_FULL]: quietReporter(logger, DISK_FULL),
    };
  }

  get diskIsFull(): boolean {
    return this.clusterHome ? isFull(this.clusterHome) : performance.now() < this.fullUntil;
  }

  /** Logs an outage and gives its cause, in words that anyone may see. Gives nothing for any other failure. */
  note(error: unknown): string | undefined {
    const noRoom = matches(error, FULL_CODE, FULL_MESSAGE);
    if (!noRoom && !matches(error, AWAY_CODE, AWAY_MESSAGE)) return undefined;
    if (noRoom) this.fullUntil = performance.now() + REMEMBER_MS;
    // PostgreSQL stops when its log finds no room.
    const cause = noRoom || this.diskIsFull ? DISK_FULL : DATABASE_AWAY;
    this.reporters[cause](error as Error);
    return cause;
  }
}
