// The figures that a service may put in an event's data. All else in it is free.
import Big from 'big.js';
import { z } from 'zod';
import type { Fact } from './ledger';

const MOST_LINES = 100_000;
const DECIMAL = /^-?\d{1,20}(\.\d{1,20})?$/;

const code = z.union([z.string().max(200), z.number().transform(String)], 'must be text of at most 200 characters');
const decimal = z.union(
  [
    z.string().regex(DECIMAL),
    z
      .number()
      .min(-1e20)
      .max(1e20)
      .transform((value) => new Big(value).round(20).toFixed()),
  ],
  'must be a decimal number, such as "12.50"',
);

const line = z
  .object({
    line: code.nullish(),
    item: code.nullish(),
    sku: code.nullish(),
    quantity: decimal.nullish(),
    qty: decimal.nullish(),
    unit: code.nullish(),
    price: decimal.nullish(),
  })
  .refine(({ quantity, qty }) => (quantity ?? qty) != null, 'needs a quantity');

const report = z.object({
  number: code.nullish(),
  lines: z.array(line).max(MOST_LINES).nullish(),
  currency: code.nullish(),
  answer: z.enum(['accepted', 'changed', 'rejected', 'pending']).nullish(),
  total: decimal.nullish(),
  dueDate: z.iso.date().nullish(),
  invoice: code.nullish(),
  paid: decimal.nullish(),
  discount: decimal.nullish(),
  deducted: decimal.nullish(),
});

export function reportedFact(data: unknown): { fact: Fact } | { fault: string } {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return { fact: {} };
  const parsed = report.safeParse(data);
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 5).map(({ path, message }) => `data.${path.join('.')}: ${message}`);
    return { fault: faults.join('; ') };
  }
  const { number, lines, currency, answer, total, dueDate, invoice, paid, discount, deducted } = parsed.data;
  return {
    fact: {
      number: number ?? undefined,
      lines: lines?.length
        ? lines.map((given) => ({
            orderLine: given.line ?? undefined,
            items: [given.item ?? given.sku ?? []].flat(),
            quantity: given.quantity ?? given.qty ?? undefined,
            unit: given.unit?.toUpperCase(),
            price: given.price ?? undefined,
          }))
        : undefined,
      currency: currency?.toUpperCase(),
      answer: answer ?? undefined,
      amount: total ?? undefined,
      dueDate: dueDate ?? undefined,
      invoice: invoice ?? undefined,
      paid: paid ?? undefined,
      discount: discount ?? undefined,
      deductions: deducted ? [{ amount: deducted }] : undefined,
    },
  };
}
