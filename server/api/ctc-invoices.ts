import { z } from 'zod';
import { parseNumber } from '../documents/edi/numbers';
import { withReason } from './actions';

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
