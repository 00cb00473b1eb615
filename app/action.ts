import { refresh } from 'next/cache';
import { z } from 'zod';
import { SIGNED_OUT } from '@/components/live/api';
import type { Outcome } from '@/components/ui/use-action';
import { withSeen } from '@/server/api/actions';
import { validate } from '@/server/api/validation';
import { isRefusal } from '@/server/auth/refusal';
import type { Principal } from '@/server/auth/roles';
import type { Change } from '@/server/operations/seen';
import { currentServices } from '@/server/runtime/current';
import type { Services } from '@/server/runtime/services';
import { explain } from './explain';
import { currentPrincipal } from './session';

/** The console must always say which version it showed. */
export const SEEN = withSeen.required().shape;
/** Any action ends a held event or an unreadable file, so whoever is offered one has seen none. */
export const UNTOUCHED = { seen: z.literal(0).default(0) };

/** Anyone can call a server action with anything, so each checks who asks and what. Operations check the role. */
export function action<Input, Given = Input, Result = unknown>(
  schema: z.ZodType<Input, Given>,
  operate: (services: Services, principal: Principal, input: Input) => Promise<Result>,
) {
  return async (input: Given): Promise<Outcome & { result?: Result }> => {
    const services = currentServices();
    const principal = await currentPrincipal();
    if (!principal) return { refusal: SIGNED_OUT };
    try {
      const result = await operate(services, principal, validate(schema, input));
      refresh();
      return { result };
    } catch (error) {
      const changes = isRefusal(error) ? (error.members.changes as Change[] | undefined) : undefined;
      return { refusal: explain(services, error), changes };
    }
  };
}
