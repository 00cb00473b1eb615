import { type AuditKind, auditWithin } from '../auth/audit';
import { Refusal } from '../auth/refusal';
import { demand, type Permission, type Principal } from '../auth/roles';
import { isUuid } from '../queries/select';
import type { Services } from '../runtime/services';
import { LOCKS, lock } from '../store/locks';
import type { Transaction } from '../store/transaction';
import { demandUnchanged, isItemKind, type Seen } from './seen';

/** What an act writes, it writes in this transaction. It may be run again. */
export interface Acting extends Services {
  transaction: Transaction;
}

interface Description<Input, Result> {
  action: string;
  permission: Permission;
  kind?: AuditKind;
  subject(input: Input): string;
  detail?(input: Input): string | undefined;
  /** Why the person does it, where they must say. */
  reason?(input: Input): string;
  /** It may rule on a document of its cycle, and documents are locked before cycles. */
  reachesDocuments?: true;
  /** Work that follows the commit. */
  after?(services: Services, principal: Principal, result: Result): Promise<void>;
}

const LONGEST_REASON = 2000;

/** Wraps what a person may do with the checks of who, why and on which version. It commits with its audit entry. */
export function operation<Input, Result = void>(
  { action, permission, kind, reason, ...description }: Description<Input, Result>,
  act: (services: Acting, principal: Principal, input: Input) => Promise<Result>,
) {
  return async (services: Services, principal: Principal, input: Input & Seen): Promise<Result> => {
    demand(principal, permission);
    const why = reason?.(input).trim();
    if (why === '') throw new Refusal(400, 'Give a reason.');
    if (why && (why.length > LONGEST_REASON || why.includes('\0'))) {
      throw new Refusal(400, `A reason is plain text of at most ${LONGEST_REASON} characters.`);
    }
    const named = description.subject(input);
    const subject = isItemKind(kind) ? named.toLowerCase() : named;
    const result = await services.store.transaction(async (transaction) => {
      if (description.reachesDocuments) lock(transaction, LOCKS.documents);
      if (input.seen !== undefined && isItemKind(kind) && isUuid(subject))
        await demandUnchanged(transaction, kind, action, { id: subject, seen: input.seen });
      const done = await act({ ...services, transaction }, principal, input);
      const detail = description.detail?.(input);
      auditWithin(transaction, principal, [{ action, kind, subject, detail, reason: why }]);
      return done;
    });
    await description.after?.(services, principal, result);
    return result;
  };
}

export const notFound = (what: string, id: string): Refusal => new Refusal(404, `There is no ${what} ${id}.`);

export function idOf(what: string, id: string): string {
  if (!isUuid(id)) throw notFound(what, id);
  return id.toLowerCase();
}
