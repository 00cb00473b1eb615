import { isRefusal } from '../auth/refusal';
import type { Services } from '../runtime/services';
import { type ApiResponse, problem } from './exchange';

export function problemFor(services: Services, error: unknown): ApiResponse {
  if (isRefusal(error)) return problem(error.status, error.message, error.members);
  if (error instanceof Error && 'code' in error && error.code === 'OVERLOADED')
    return problem(503, 'Too much work is waiting. Send the same call again shortly.');
  const outage = services.outages.note(error);
  if (outage) return problem(503, `${outage} Send the same call again shortly: nothing is applied twice.`);
  services.logger.error({ err: error }, 'An API call failed');
  return problem(500, "The call failed. The server's log has the cause.");
}
