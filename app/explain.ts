import { SERVER_FAULT } from '@/components/live/api';
import { isRefusal } from '@/server/auth/refusal';
import type { Services } from '@/server/runtime/services';

/** Words for the browser. Only a refusal's own and an outage's are fit to show; any other cause goes to the log. */
export function explain(services: Services, error: unknown): string {
  if (isRefusal(error)) return error.message;
  const outage = services.outages.note(error);
  if (outage) return outage;
  services.logger.error({ err: error }, 'A request from the console failed.');
  return SERVER_FAULT;
}
