// What a service may say of a visit in an event's data.
import { z } from 'zod';
import { reportedEntry } from '../purchase-order/reported';
import { faultOf, membersOf } from '../reported';
import { cartLinesOf } from './intents';
import type { Cart, Order, Setup } from './visit';

const text = z.union([z.string().max(200), z.number()]).transform(String);

const report = z.object({
  operation: z.enum(['create', 'edit', 'inspect', 'source']).default('create'),
  status: z.coerce.number().int().min(100).max(599).default(200),
  reason: z.string().max(500).optional(),
  lines: z.array(z.looseObject({ description: text.optional(), auxiliaryId: text.optional() })).optional(),
});

export interface Report {
  operation: Setup['operation'];
  answer: NonNullable<Setup['answer']>;
  cart: Omit<Cart, 'at'>;
  order?: Order;
}

export function reportIn(data: unknown): Report | { fault: string } {
  const parsed = report.safeParse(membersOf(data));
  if (!parsed.success) return faultOf(parsed.error);
  const entry = reportedEntry('order', 0, data);
  if ('fault' in entry) return entry;
  const { operation, status, reason, lines: described } = parsed.data;
  if (described?.length && !entry.lines) return { fault: 'data.lines: each needs a quantity' };
  const lines =
    described &&
    cartLinesOf(
      (entry.lines ?? []).map((line, index) => {
        const { description, auxiliaryId: cartKey } = described[index] ?? {};
        return { ...line, description, cartKey };
      }),
    );
  const { number, currency, amount: total } = entry;
  const failure = [`Status ${status}`, reason].filter(Boolean).join(' ');
  return {
    operation,
    answer: status < 300 ? { verdict: 'accepted' } : { verdict: 'rejected', reason: failure },
    cart: { lines, total, currency, unchanged: status === 204 || status >= 300 || undefined },
    order: number ? { number, currency, lines: lines?.length ? lines : undefined } : undefined,
  };
}
