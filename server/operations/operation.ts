import { audit } from '../auth/audit';
import { Refusal } from '../auth/refusal';
import { demand, type Permission, type Principal } from '../auth/roles';
import { isUuid } from '../queries/select';
import type { Services } from '../runtime/services';

interface Description<Input> {
  action: string;
  permission: Permission;
  subject(input: Input): string;
  /** Why the person does it, where they must say. */
  reason?(input: Input): string;
}

const LONGEST_REASON = 2000;

/** Wraps what a person may do with the checks of who and why, and logs it once it is done. */
export function operation<Input>(
  { action, permission, subject, reason }: Description<Input>,
  act: (services: Services, principal: Principal, input: Input) => Promise<void>,
) {
  return async (services: Services, principal: Principal, input: Input): Promise<void> => {
    demand(principal, permission);
    const why = reason?.(input).trim();
    if (why === '') throw new Refusal(400, 'Give a reason.');
    if (why && (why.length > LONGEST_REASON || why.includes('\0'))) {
      throw new Refusal(400, `A reason is plain text of at most ${LONGEST_REASON} characters.`);
    }
    await act(services, principal, input);
    await audit(services, principal, { action, subject: subject(input), reason: why });
  };
}

export const notFound = (what: string, id: string): Refusal => new Refusal(404, `There is no ${what} ${id}.`);

export function idOf(what: string, id: string): string {
  if (!isUuid(id)) throw notFound(what, id);
  return id.toLowerCase();
}
