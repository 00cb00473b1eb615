import { z } from 'zod';
import { parseNumber } from '../documents/edi/numbers';
import { settleInvoice } from '../operations/ctc-invoices';
import { getCycle } from '../queries/cycle';
import { action, withReason } from './actions';
import type { Route } from './route';

/** As a person types it, in either language. */
const amount = z.union([z.string(), z.number()], 'must be an amount').transform((given, context) => {
  const typed = String(given).trim();
  const parsed = parseNumber(typed);
  if (parsed?.doubtful) context.addIssue(`${typed} can be read in two ways: write it with two decimals`);
  else if (typed && !(parsed && Number(parsed.value) >= 0)) context.addIssue('must be an amount, such as 1200.50');
  return parsed?.value;
});

export const settlement = withReason.extend({
  way: z.enum(['collected', 'write-off', 'answer']),
  amount: amount.optional(),
});

export const ctcRoutes: Route[] = [
  action(
    {
      path: '/cycles/{id}/settle',
      summary: 'Record a collection, a write-off or an answer on an outgoing invoice',
      permission: 'resolve',
      body: settlement,
    },
    async ({ services, principal, id }, body) => {
      await settleInvoice(services, principal, { ...body, cycle: id });
      return getCycle(services, id);
    },
  ),
];
