import { refresh } from 'next/cache';
import type { z } from 'zod';
import { SIGNED_OUT } from '@/components/live/api';
import type { Outcome } from '@/components/ui/use-action';
import { validate } from '@/server/api/validation';
import type { Principal } from '@/server/auth/roles';
import { currentServices } from '@/server/runtime/current';
import type { Services } from '@/server/runtime/services';
import { explain } from './explain';
import { currentPrincipal } from './session';

/** Anyone can call a server action with anything, so each checks who asks and what. Operations check the role. */
export function action<Input>(
  schema: z.ZodType<Input>,
  operate: (services: Services, principal: Principal, input: Input) => Promise<unknown>,
) {
  return async (input: Input): Promise<Outcome> => {
    const services = currentServices();
    const principal = await currentPrincipal();
    if (!principal) return { refusal: SIGNED_OUT };
    try {
      await operate(services, principal, validate(schema, input));
    } catch (error) {
      return { refusal: explain(services, error) };
    }
    refresh();
    return {};
  };
}
