import { Refusal } from '../auth/refusal';
import { demand, type Principal } from '../auth/roles';
import type { Services } from '../runtime/services';
import type { Transaction } from '../store/transaction';
import { assignCycle, demandAssignee } from './cycles';
import { idOf, operation } from './operation';
import { ASSIGN_ITEM, type ItemKind, type Seen } from './seen';

interface Assignment {
  id: string;
  assignee: string | null;
}

const ASSIGN = 'update work_item set assignee = $2 where id = any($1::uuid[]) returning id';

const notQueued = (id: string) => new Refusal(404, `${id} is not in the queue: it may have been dealt with.`);

/** For all but cycles, whose assignee is in their history. Gives the ids of those that are still in the queue. */
export async function assignItems(transaction: Transaction, ids: string[], assignee: string | null): Promise<string[]> {
  return (await transaction.query<{ id: string }>(ASSIGN, [ids, assignee])).rows.map(({ id }) => id);
}

const assigning = (kind: ItemKind) =>
  operation<Assignment>(
    {
      action: ASSIGN_ITEM,
      permission: 'resolve',
      kind,
      subject: ({ id }) => id,
      detail: ({ assignee }) => assignee ?? undefined,
    },
    async (services, _, { id, assignee }) => {
      await demandAssignee(services, assignee);
      if ((await assignItems(services.transaction, [id], assignee)).length === 0) throw notQueued(id);
    },
  );

/** Gives any item of the queue to a user, or to nobody. */
export async function assignItem(services: Services, principal: Principal, input: Assignment & Seen): Promise<void> {
  demand(principal, 'resolve');
  const id = idOf('item', input.id);
  const item = await services.prisma.workItem.findUnique({ where: { id }, select: { subject: true } });
  if (!item) throw notQueued(id);
  if (item.subject === 'cycle') await assignCycle(services, principal, { ...input, cycle: id });
  else await assigning(item.subject as ItemKind)(services, principal, input);
}
