import { isRefusal } from '../auth/refusal';
import type { Services } from '../runtime/services';
import { type ApiResponse, problem } from './exchange';

// The socket's codes; PostgreSQL's for a lost connection, a shutdown and no free connection; Prisma's for the same.
const AWAY_CODE =
  /^(ECONNREFUSED|ECONNRESET|ENOENT|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|08...|57P0[1-3]|53300|P100[128]|P1017|P2024|P2037)$/;
// node-postgres gives these no code, and Prisma passes PostgreSQL's on inside its message.
const AWAY_MESSAGE = /Connection terminated|timeout exceeded when trying to connect|is not queryable|`57P0[1-3]`/;

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

function isDatabaseAway(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return AWAY_CODE.test(codeOf(error)) || AWAY_MESSAGE.test(error.message) || isDatabaseAway(error.cause);
}

export function problemFor(services: Services, error: unknown): ApiResponse {
  if (isRefusal(error)) return problem(error.status, error.message, error.members);
  if (codeOf(error) === 'OVERLOADED')
    return problem(503, 'Too much work is waiting. Send the same call again shortly.');
  if (isDatabaseAway(error)) {
    services.logger.warn({ err: error }, 'The database did not answer an API call');
    return problem(503, 'The database cannot be reached. Send the same call again shortly: nothing is applied twice.');
  }
  services.logger.error({ err: error }, 'An API call failed');
  return problem(500, "The call failed. The server's log has the cause.");
}
